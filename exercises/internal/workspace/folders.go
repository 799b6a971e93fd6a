package workspace

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Private returns the path of a file in the runner's own folder.
func (w Workspace) Private(name string) string { return filepath.Join(w.Dir, private, name) }

// Hold takes a lock of this name, which is apart from the workspace's own.
func (w Workspace) Hold(ctx context.Context, name string) (release func(), err error) {
	return lock(ctx, w.Private(name+".lock"))
}

// Swap writes files in any folder of the workspace, and removes those that gone
// names. It first copies what it will change to a backup, and returns that.
func (w Workspace) Swap(ctx context.Context, folder string, files source.Files, gone []string) (backup string, err error) {
	dir := filepath.Join(w.Dir, folder)
	err = w.locked(ctx, func() error {
		backup, err = w.exchange(folder, dir, files, gone)
		return err
	})
	for _, name := range gone {
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			os.Remove(filepath.Join(dir, parent)) // only if it is now empty
		}
	}
	return backup, err
}

// Erase removes these folders and the progress file, with no backup. If it is
// interrupted, no folder is left with only some of its files.
func (w Workspace) Erase(ctx context.Context, folders []string) error {
	return w.locked(ctx, func() error {
		for _, folder := range folders {
			draft, err := w.draft()
			if err != nil {
				return err
			}
			if err := disk.Rename(filepath.Join(w.Dir, folder), draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		if _, err := w.draft(); err != nil {
			return err
		}
		return w.save(Progress{})
	})
}
