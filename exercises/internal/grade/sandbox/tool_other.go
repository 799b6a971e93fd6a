//go:build !linux && !windows

package sandbox

import (
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"time"
)

// runLimited runs a tool, and ends it once it is seen to have more than
// maxToolMemory. macOS has no limit that applies to the memory of a Go program.
func runLimited(tool *exec.Cmd) error {
	if err := tool.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- tool.Wait() }()
	for {
		select {
		case err := <-ended:
			return err
		case <-time.After(200 * time.Millisecond):
			if memoryOf(tool.Process.Pid) > maxToolMemory {
				tool.Process.Kill()
				<-ended
				return errors.New("out of memory")
			}
		}
	}
}

// memoryOf returns how many bytes a process has in memory, or 0 if it has ended.
func memoryOf(pid int) int64 {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	var kib int64
	fmt.Sscan(string(out), &kib)
	return kib << 10
}
