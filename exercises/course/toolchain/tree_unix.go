//go:build unix

package toolchain

import (
	"os/exec"
	"syscall"
)

// startTree starts cmd in a session of its own, where it has no terminal to
// disturb and can be ended along with its children.
func startTree(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { cmd.Cancel() }, cmd.Start()
}
