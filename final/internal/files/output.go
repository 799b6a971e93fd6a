package files

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// An Output is a place to which something will be written later.
type Output struct {
	path   string
	stream *os.File // open from the start, if path is a pipe or a device
}

// Prepare reports now, and not when it is too late, why path could not be
// written. It changes nothing.
func Prepare(path string) (*Output, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return &Output{path: path}, tryToWrite(path)
	case !info.Mode().IsRegular():
		stream, err := openStream(path, info)
		return &Output{stream: stream}, err
	}
	if err := tryToWrite(path); err != nil || info.Size() == 0 {
		return &Output{path: path}, err
	}
	old, err := os.Open(path)
	if err == nil {
		old.Close()
		err = tryToWrite(backupName(path))
	}
	if err != nil {
		return nil, fmt.Errorf("%s exists, and no backup of it can be made: %w", path, err)
	}
	return &Output{path: path}, nil
}

// tryToWrite opens path for writing, and removes the file again if it is new.
func tryToWrite(path string) error {
	_, missing := os.Lstat(path)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	f.Close()
	if missing != nil {
		return os.Remove(path)
	}
	return nil
}

// openStream opens a pipe or a device. Opening a pipe waits for a reader, which
// may never come, so it first tries without waiting.
func openStream(path string, info fs.FileInfo) (*os.File, error) {
	if info.Mode()&fs.ModeNamedPipe != 0 {
		first, err := os.OpenFile(path, os.O_WRONLY|noWait, 0)
		if errors.Is(err, fs.ErrPermission) {
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%s is a pipe that no program is reading", path)
		}
		defer first.Close()
	}
	return os.OpenFile(path, os.O_WRONLY, 0)
}

// backupName returns a name for a copy of path, which no file has yet.
func backupName(path string) string { return FreeName(path + ".bak") }

// Write writes the data, and may be called once. If that would lose what a file
// held, it first makes a copy, and returns the copy's name.
func (o *Output) Write(data []byte) (backup string, err error) {
	if o.stream != nil {
		_, err := o.stream.Write(data)
		return "", cmp.Or(err, o.stream.Close())
	}
	if info, err := os.Stat(o.path); err == nil && info.Size() > 0 {
		old, err := os.ReadFile(o.path)
		if err != nil {
			return "", err
		}
		backup = backupName(o.path)
		if err := os.WriteFile(backup, old, info.Mode().Perm()); err != nil {
			return "", err
		}
	}
	return backup, os.WriteFile(o.path, data, 0o666)
}
