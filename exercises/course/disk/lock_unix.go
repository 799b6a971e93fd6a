//go:build unix

package disk

import (
	"os"

	"golang.org/x/sys/unix"
)

// HeldElsewhere tries to lock f, and reports whether another process was first.
func HeldElsewhere(f *os.File) bool {
	err := unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	return err == unix.EWOULDBLOCK || err == unix.EINTR
}
