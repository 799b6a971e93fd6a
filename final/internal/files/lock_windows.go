package files

import (
	"os"
	"syscall"
	"unsafe"
)

var lockFileEx = syscall.NewLazyDLL("kernel32.dll").NewProc("LockFileEx")

// lock waits until f is locked by no one else, and locks it.
func lock(f *os.File) error {
	const exclusive, length = 2, 1 // to lock the first byte is enough
	var from syscall.Overlapped
	if ok, _, err := lockFileEx.Call(f.Fd(), exclusive, 0, length, 0, uintptr(unsafe.Pointer(&from))); ok == 0 {
		return err
	}
	return nil
}
