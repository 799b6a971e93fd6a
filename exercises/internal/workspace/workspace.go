// Package workspace keeps a learner's folders, progress and backups, in the
// format that exercises/README.md describes.
package workspace

import (
	"context"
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
		return disk.Rename(draft, w.Folder(it))
	})
	return created, err
}

// Replace puts files in the place of the Go files in the item's folder.
// It first copies what it will change to a backup, and returns that folder.
func (w Workspace) Replace(ctx context.Context, it *course.Item, files source.Files) (backup string, err error) {
	err = w.locked(ctx, func() error {
		backup, err = w.exchange(it.Folder, w.Folder(it), files, surplus(w.Folder(it), ".", files))
		return err
	})
	return backup, err
}

// Renew puts newer files of the course's in the item's folder, after a backup.
// A pass stays until a check says otherwise, since the learner has changed nothing.
func (w Workspace) Renew(ctx context.Context, it *course.Item, files source.Files) error {
	return w.locked(ctx, func() error {
		p, _ := w.load() // a damaged file has no passes
		passed := w.Status(p, it) == Passed
		// The workshop would take a backup with the folder's own label for all of the folder.
		backup, err := w.exchange("tests-of-"+it.Folder, w.Folder(it), files, nil)
		if err != nil {
			return err
		}
		w.notify("The course has newer tests for %s, and now so have you. Your own\ncode is as it was. The old files are in %s.", it.ID, backup)
		now, err := w.Read(it)
		if err != nil || !passed {
			return err
		}
		p.Passed[it.ID] = now.Fingerprint()
		return w.save(p)
	})
}

// Restore writes those of files that the item's folder lacks.
func (w Workspace) Restore(ctx context.Context, it *course.Item, files source.Files) error {
	return w.locked(ctx, func() error {
		for _, name := range files.Names() {
			if path := filepath.Join(w.Folder(it), name); !disk.Exists(path) {
				if err := disk.WriteFile(path, []byte(files[name])); err != nil {
					return err
				}
				w.notify("%s was missing, and has been put back.", path)
			}
		}
		return nil
	})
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

// exchange is disk.Exchange, with a backup in the workspace that label names. It needs the lock.
func (w Workspace) exchange(label, dir string, files source.Files, gone []string) (backup string, err error) {
	return disk.Exchange(dir, files, gone, filepath.Join(w.Dir, disk.Backups, label))
}

// surplus returns the Go files in a folder of top that the go command would see,
// and that are not among files. All names start from top.
func surplus(top, folder string, files source.Files) (names []string) {
	fs.WalkDir(os.DirFS(top), folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil // what cannot be read is left alone
		}
		if ignored := source.Ignored(entry.Name()); entry.IsDir() && ignored {
			return fs.SkipDir
		} else if _, wanted := files[name]; !wanted && !ignored && !entry.IsDir() && path.Ext(name) == ".go" {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// draft returns a free path at which to prepare a folder. It needs the lock.
func (w Workspace) draft() (string, error) {
	path := filepath.Join(w.Dir, private, "draft")
	return path, disk.Patiently(func() error { return os.RemoveAll(path) })
}

func (w Workspace) notify(format string, args ...any) {
	if w.Notify != nil {
		w.Notify(fmt.Sprintf(format, args...))
	}
}
