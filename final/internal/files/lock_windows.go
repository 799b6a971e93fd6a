package files

import (
	"os"

	"golang.org/x/sys/windows"
)

// lock waits until f is locked by no one else, and locks it.
func lock(f *os.File) error {
	return windows.LockFileEx(windows.Handle(f.Fd()), windows.LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, new(windows.Overlapped))
}
