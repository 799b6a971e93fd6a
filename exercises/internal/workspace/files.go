package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/blockfall/exercises/internal/source"
	"example.com/blockfall/exercises/internal/system"
)

// The functions in this file need the lock.

// backups starts with "_" so that "go test ./..." leaves it out.
const backups = "_backups"

// backUp copies the named files in dir to a new folder, and returns its path.
// With no names there is no folder, and the path is empty.
func (w Workspace) backUp(label, dir string, names []string) (string, error) {
	if len(names) == 0 {
		return "", nil
	}
	files := source.Files{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "", fmt.Errorf("nothing was changed, because a backup failed: %w", err)
		}
		files[name] = string(data)
	}
	first := filepath.Join(w.Dir, backups, label+time.Now().Format("_2006-01-02_150405"))
	backup := first
	for n := 2; Exists(backup); n++ {
		backup = fmt.Sprintf("%s_%d", first, n)
	}
	if err := files.Write(backup); err != nil {
		return "", fmt.Errorf("nothing was changed, because a backup failed: %w", err)
	}
	return backup, nil
}

// exchange writes files in dir, and removes those of old that are not among them.
func (w Workspace) exchange(dir string, old []string, files source.Files) error {
	for _, name := range old {
		if _, kept := files[name]; !kept {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	for _, name := range files.Names() {
		if err := w.write(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

// write replaces a file in one step, so that nobody sees half of it.
func (w Workspace) write(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := w.draft()
	if err != nil {
		return err
	}
	if err := os.WriteFile(draft, []byte(text), 0o666); err != nil {
		return err
	}
	return system.Patiently(func() error { return os.Rename(draft, path) })
}

// draft returns a free path at which to prepare a file or a folder.
func (w Workspace) draft() (string, error) {
	path := filepath.Join(w.Dir, private, "draft")
	return path, os.RemoveAll(path)
}
