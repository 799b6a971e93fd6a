package scores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Load reads the list in the file at path.
func Load(path string) (List, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()

	l, err := Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return l, nil
}

// Save makes l the contents of the file at path. It writes a new file and
// then renames that, so a failure half-way leaves the old file whole.
func Save(path string, l List) error {
	old, err := os.Lstat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", path)
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, os.ModePerm); err != nil {
		return err
	}
	f, err := os.CreateTemp(folder, "scores-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name()) // after the rename, there is nothing to remove

	if err := errors.Join(Write(f, l), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
