package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Backups is the name of a folder of old files. The go command leaves it out, for its "_".
const Backups = "_backups"

// Exchange writes files in dir, and removes those that gone names. It first
// copies all that it will replace or remove to a new folder, whose path is
// prefix and the time. It returns that path, or "" if there was nothing to copy.
func Exchange(dir string, files map[string]string, gone []string, prefix string) (backup string, err error) {
	names := slices.Sorted(maps.Keys(files))
	if backup, err = backUp(dir, slices.Concat(names, gone), prefix); err != nil {
		return "", fmt.Errorf("nothing was changed, because a backup failed: %w", err)
	}
	for _, name := range gone {
		if err := Remove(filepath.Join(dir, name)); err != nil {
			return backup, err
		}
	}
	for _, name := range slices.Backward(names) { // so a hidden file that tells of the others is last
		if err := WriteFile(filepath.Join(dir, name), []byte(files[name])); err != nil {
			return backup, err
		}
	}
	return backup, nil
}

// Keep writes files in a new folder, which it names as Exchange does, and returns its path.
func Keep(files map[string]string, prefix string) (backup string, err error) {
	backup = newBackup(prefix)
	for name, text := range files {
		if err := WriteFile(filepath.Join(backup, name), []byte(text)); err != nil {
			return "", err
		}
	}
	return backup, nil
}

// Retire moves dir, whole, to a new path, which it names as Exchange does.
func Retire(dir, prefix string) error {
	if err := os.MkdirAll(filepath.Dir(prefix), 0o777); err != nil {
		return err
	}
	return Rename(dir, newBackup(prefix))
}

// newBackup returns a free path, which is prefix and the time.
func newBackup(prefix string) string {
	first := prefix + time.Now().Format("_2006-01-02_150405")
	folder := first
	for n := 2; Exists(folder); n++ {
		folder = fmt.Sprintf("%s_%d", first, n)
	}
	return folder
}

func backUp(dir string, names []string, prefix string) (string, error) {
	folder := newBackup(prefix)
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := WriteFile(filepath.Join(folder, name), data); err != nil {
			return "", err
		}
	}
	if !Exists(folder) {
		return "", nil
	}
	return folder, nil
}

// Replace is WriteFile for a file that someone may have typed in. If that holds
// anything else, it is first copied to Backups beside it, and the copy's path is returned.
func Replace(path string, data []byte) (backup string, err error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() == 0) { // such as /dev/stdout
		return "", os.WriteFile(path, data, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.ReadFile(path); err == nil && string(old) == string(data) {
		return "", nil
	}
	dir, name := filepath.Split(path)
	backup, err = Exchange(dir, map[string]string{name: string(data)}, nil, filepath.Join(dir, Backups, name))
	if backup != "" {
		backup = filepath.Join(backup, name)
	}
	return backup, err
}
