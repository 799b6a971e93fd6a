//go:build unix

package toolchain

import (
	"os/exec"
	"syscall"
)

// Detach makes cmd start apart from the terminal, so that neither Ctrl-C nor a closing window ends it.
func Detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// startTree starts cmd in a session of its own, where it has no terminal to
// disturb and can be ended along with its children.
func startTree(cmd *exec.Cmd) (end func(), err error) {
	Detach(cmd)
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { cmd.Cancel() }, cmd.Start()
}
