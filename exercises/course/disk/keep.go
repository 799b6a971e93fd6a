package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Backups is the name of a folder of old files. The go command leaves it out, for its "_".
const Backups = "_backups"

// Replace is WriteFile for a file that someone may have typed in. If that holds
// anything else, it first goes to a new file in Backups beside it, whose path is returned.
func Replace(path string, data []byte) (backup string, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // such as /dev/stdout
		return "", os.WriteFile(path, data, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.ReadFile(path)
	switch {
	case err == nil && bytes.Equal(old, data):
		return "", nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", err
	case len(old) > 0:
		ext := filepath.Ext(path)
		for n := 1; backup == "" || Exists(backup); n++ {
			backup = filepath.Join(filepath.Dir(path), Backups, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(filepath.Base(path), ext), n, ext))
		}
		if err := WriteFile(backup, old); err != nil {
			return "", err
		}
	}
	return backup, WriteFile(path, data)
}

// Same reports whether two paths lead to one file or folder, which need not exist yet.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	fullA, _ := filepath.Abs(a)
	fullB, _ := filepath.Abs(b)
	return a != "" && b != "" && fullA == fullB
}
