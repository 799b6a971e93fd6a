package sandbox

import (
	"os/exec"
	"syscall"
)

// runLimited runs a tool, to which the system refuses more than maxToolMemory.
// The tool inherits the limit from this process. RLIMIT_AS would not do, since
// it counts the addresses that Go reserves and never uses.
func runLimited(tool *exec.Cmd) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, maxToolMemory)
	if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	return tool.Run()
}
