package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// The functions in this file need the lock.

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
	first := filepath.Join(w.Dir, disk.Backups, label+time.Now().Format("_2006-01-02_150405"))
	backup := first
	for n := 2; disk.Exists(backup); n++ {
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
		if err := disk.WriteFile(filepath.Join(dir, name), []byte(files[name])); err != nil {
			return err
		}
	}
	return nil
}

// draft returns a free path at which to prepare a folder.
func (w Workspace) draft() (string, error) {
	path := filepath.Join(w.Dir, private, "draft")
	return path, os.RemoveAll(path)
}

// lock waits until no other process holds the lock at path, and takes it.
// The system lets go of it if the process dies. On a file system that has no
// locks, it is as if nobody else ever held one.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o666)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, 15*time.Second,
		errors.New("another runner is busy with this workspace: let it finish, or stop it, and try again"))
	defer cancel()
	for heldElsewhere(f) {
		select {
		case <-ctx.Done():
			f.Close()
			return nil, context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return func() { f.Close() }, nil
}
