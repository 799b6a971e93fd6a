// Package workspace keeps a learner's folders, progress and backups, in the
// format that exercises/README.md describes.
package workspace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// private is the runner's own folder in a workspace.
const private = ".blockfall"

// A Workspace is a folder of a learner's work. It need not exist yet.
// Many runners may use one at the same time.
type Workspace struct {
	Dir string
	// Notify, if set, is told of each repair that the learner should know about.
	Notify func(message string)
}

// Is reports whether dir has been set up as a workspace.
func Is(dir string) bool { return In(os.DirFS(dir), ".") }

// In is Is for a folder of fsys. It knows one that has lost its hidden files, too.
func In(fsys fs.FS, dir string) bool {
	has := func(name string) bool {
		_, err := fs.Stat(fsys, path.Join(dir, name))
		return err == nil
	}
	return has(private) || has("steps/terminal/terminal.go") && has("vendor/"+stampFile) && !has("steps/embed.go") || has("steps/guard/guard.go")
}

// Folder returns the path of the item's folder.
func (w Workspace) Folder(it *course.Item) string { return filepath.Join(w.Dir, it.Folder) }

// Started reports whether the item has a folder.
func (w Workspace) Started(it *course.Item) bool { return disk.Exists(w.Folder(it)) }

// Read returns the files in the item's folder, as a check takes them.
func (w Workspace) Read(it *course.Item) (source.Files, error) {
	files, err := source.ReadImported(os.DirFS(w.Dir), it.Folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", w.Folder(it), err)
	}
	return files, nil
}

// Create makes the item's folder, whole or not at all. If the folder is there
// already, it changes nothing and returns false.
func (w Workspace) Create(ctx context.Context, it *course.Item, files source.Files) (created bool, err error) {
	err = w.locked(ctx, func() error {
		if w.Started(it) {
			return nil
		}
		draft, err := w.draft()
		if err != nil {
			return err
		}
		if err := files.Write(draft); err != nil {
			return err
		}
		created = true
		return os.Rename(draft, w.Folder(it))
	})
	return created, err
}

// Replace puts files in the place of the Go files in the item's folder.
// It first copies what it will change to a backup, and returns that folder.
func (w Workspace) Replace(ctx context.Context, it *course.Item, files source.Files) (backup string, err error) {
	err = w.locked(ctx, func() error {
		var old []string
		err := fs.WalkDir(os.DirFS(w.Folder(it)), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || name == "." {
				return err
			}
			if ignored := source.Ignored(entry.Name()); entry.IsDir() && ignored {
				return fs.SkipDir
			} else if _, replaced := files[name]; replaced || !ignored && !entry.IsDir() && filepath.Ext(name) == ".go" {
				old = append(old, name)
			}
			return nil
		})
		if err != nil && w.Started(it) {
			return err
		}
		if backup, err = w.backUp(it.Folder, w.Folder(it), old); err != nil {
			return err
		}
		return w.exchange(w.Folder(it), old, files)
	})
	return backup, err
}

// Restore writes those of files that the item's folder lacks, and returns their names.
func (w Workspace) Restore(ctx context.Context, it *course.Item, files source.Files) (names []string, err error) {
	err = w.locked(ctx, func() error {
		for _, name := range files.Names() {
			if path := filepath.Join(w.Folder(it), name); !disk.Exists(path) {
				if err := disk.WriteFile(path, []byte(files[name])); err != nil {
					return err
				}
				names = append(names, name)
			}
		}
		return nil
	})
	return names, err
}

// Lesson writes a lesson's text into the workspace, for a runner that has no
// checkout to point at, and returns its path.
func (w Workspace) Lesson(ctx context.Context, it *course.Item) (string, error) {
	path := filepath.Join(w.Dir, "lessons", it.Folder+".md")
	return path, w.locked(ctx, func() error {
		if disk.Exists(path) {
			return nil
		}
		return disk.WriteFile(path, []byte(it.Text))
	})
}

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

func (w Workspace) notify(format string, args ...any) {
	if w.Notify != nil {
		w.Notify(fmt.Sprintf(format, args...))
	}
}
