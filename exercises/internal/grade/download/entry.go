package download

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// An entry is a file, a folder or a link, on the disk or in an archive.
type entry struct {
	mode fs.FileMode
	fsys fs.FS
	path string
	name string // as the learner named it; empty for a folder that a system made
}

// onDisk takes any path that the teacher can type, which an os.DirFS does not.
type onDisk struct{}

func (onDisk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (onDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) } // opening a pipe would wait

// children returns what a folder holds, without clutter. Nothing else holds anything.
func (e entry) children() (children []entry, err error) {
	if !e.mode.IsDir() {
		return nil, nil
	}
	found, err := fs.ReadDir(e.fsys, e.path)
	for _, child := range found {
		if name := child.Name(); !isClutter(name) {
			children = append(children, entry{child.Type(), e.fsys, filepath.ToSlash(filepath.Join(e.path, name)), name})
		}
	}
	return children, err
}

// count returns how many of e's children are of some kind.
func (e entry) count(is func(entry) bool) int {
	children, _ := e.children() // Learner.Open says why, if it matters
	return len(slices.DeleteFunc(children, func(child entry) bool { return !is(child) }))
}

// isClutter reports whether name is something that a system, or the runner, adds by itself.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini", disk.Backups}, name)
}

func readSmall(fsys fs.FS, name string) (string, error) {
	if info, err := fs.Stat(fsys, name); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() || info.Size() > source.MaxFile {
		return "", fmt.Errorf("%s is not an ordinary file of at most %d MiB", path.Base(name), source.MaxFile>>20)
	}
	return source.ReadText(fsys, name)
}
