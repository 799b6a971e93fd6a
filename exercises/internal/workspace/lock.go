package workspace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/blockfall/exercises/course/disk"
)

// locked calls change while no other runner is changing the workspace.
func (w Workspace) locked(ctx context.Context, change func() error) error {
	for _, name := range []string{"go.mod", "go.sum", "steps", "vendor"} {
		if disk.Exists(filepath.Join(w.Dir, name)) && !Is(w.Dir) {
			return fmt.Errorf("%s is not a workspace, and has a %s of its own: choose another folder with -dir", w.Dir, name)
		}
	}
	if err := os.MkdirAll(filepath.Join(w.Dir, private), 0o777); err != nil {
		return fmt.Errorf("cannot make the workspace (%w): choose another folder with -dir", err)
	}
	unlock, err := lock(ctx, filepath.Join(w.Dir, private, "lock"))
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("cannot write in %s: copy it to a folder of your own, and name that with -dir", w.Dir)
	} else if err != nil {
		return err
	}
	defer unlock()
	if _, err := w.load(); errors.Is(err, errNewer) {
		return err
	}
	return change()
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
	for disk.HeldElsewhere(f) {
		select {
		case <-ctx.Done():
			f.Close()
			return nil, context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return func() { f.Close() }, nil
}
