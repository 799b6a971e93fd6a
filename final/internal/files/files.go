// Package files writes files in ways that lose nothing.
package files

import (
	"cmp"
	"os"
	"runtime"
	"strconv"
	"time"
)

// Replace gives the file at path new contents. It writes another file and
// renames that, so a program that is killed while it writes leaves the old
// contents. Two programs must not replace one file together: see Lock.
func Replace(path string, data []byte) error {
	f, err := os.Create(path + ".tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name()) // after the rename, there is nothing to remove
	_, err = f.Write(data)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return Rename(f.Name(), path)
}

// Rename renames a file that another program may be reading.
func Rename(from, to string) error {
	return patiently(func() error { return os.Rename(from, to) })
}

// Read reads a file that another program may be replacing.
func Read(path string) (data []byte, err error) {
	err = patiently(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// patiently calls do. Windows cannot replace a file and read it at the same
// moment, so there a failure is tried again for a second.
func patiently(do func() error) error {
	for wait := time.Millisecond; ; wait *= 2 {
		if err := do(); err == nil || runtime.GOOS != "windows" || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// Lock opens the file at path, and waits until no one else has it locked.
// Closing the file ends the lock, and so does the end of the program.
func Lock(path string) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	if err := lock(f); err != nil {
		f.Close()
		return nil, &os.PathError{Op: "lock", Path: path, Err: err}
	}
	return f, nil
}

// FreeName returns the first of path, path2, path3 and so on that is not taken.
func FreeName(path string) string {
	name := path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = path + strconv.Itoa(n)
	}
}
