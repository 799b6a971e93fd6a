//go:build linux || darwin || freebsd || netbsd || openbsd || dragonfly

package files

import (
	"os"
	"syscall"
)

// lock waits until f is locked by no one else, and locks it.
func lock(f *os.File) error {
	for {
		// EINTR means that a signal ended the wait early.
		if err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX); err != syscall.EINTR {
			return err
		}
	}
}
