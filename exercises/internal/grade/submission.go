package grade

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

const maxDepth = 5 // how many folders deep a workspace may be

// A submission is a workspace, open for reading. No name in it leads outside.
type submission struct {
	io.Closer
	files fs.FS
	dir   string // where in files the workspace is
}

// open finds the one workspace in a folder or a zip file.
func open(name string, items []*course.Item) (submission, error) {
	info, err := os.Stat(name)
	if err != nil {
		return submission{}, err
	}
	var s submission
	switch {
	case info.IsDir():
		root, err := os.OpenRoot(name)
		if err != nil {
			return s, err
		}
		s.Closer, s.files = root, root.FS()
	case info.Mode().IsRegular():
		f, err := os.Open(name)
		if err != nil {
			return s, err
		}
		s.Closer = f
		if s.files, err = readZip(f, info.Size()); err != nil {
			f.Close()
			return s, err
		}
	default:
		return s, errors.New("it is not a folder or a zip file")
	}

	found := search{files: s.files, items: items}
	found.visit(".", 0)
	candidates := found.whole
	if len(candidates) == 0 {
		candidates = found.loose
	}
	if len(candidates) == 1 {
		s.dir = candidates[0]
		return s, nil
	}
	s.Close()
	if len(candidates) == 0 && info.IsDir() {
		candidates = found.zips
	}
	switch {
	case len(candidates) == 1: // many school systems give each learner a folder with their zip in it
		return open(filepath.Join(name, candidates[0]), items)
	case len(candidates) > 1 && info.IsDir():
		return s, fmt.Errorf("it holds both %s and %s. To grade each, give %s", candidates[0], candidates[1], filepath.Join(name, "*"))
	case len(candidates) > 1:
		return s, fmt.Errorf("it holds both %s and %s. Unpack it, and give each workspace", candidates[0], candidates[1])
	case len(found.zips) > 0:
		return s, fmt.Errorf("it holds another zip file, %s. Unpack it, and give that", found.zips[0])
	case found.err != nil:
		return s, found.err
	}
	return s, errors.New("there is no workspace in it")
}

// A search looks for workspaces.
type search struct {
	files fs.FS
	items []*course.Item

	whole []string // folders that the runner made
	loose []string // other folders that hold an item's folder
	zips  []string
	err   error // from the last folder that could not be read
}

func (s *search) visit(dir string, depth int) {
	has := func(name string) bool {
		_, err := fs.Stat(s.files, path.Join(dir, name))
		return err == nil
	}
	if has(".blockfall") || has("steps/guard/guard.go") {
		s.whole = append(s.whole, dir)
		return
	}
	entries, err := fs.ReadDir(s.files, dir)
	if err != nil {
		s.err = err
	}
	skip := []string{"_backups", "vendor"}
	if has("steps/embed.go") {
		// This is a copy of the course. Its steps are not the learner's lessons.
		skip = append(skip, "steps", "exercises", "final", "docs")
	}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isClutter(name) || slices.Contains(skip, name):
		case slices.ContainsFunc(s.items, func(it *course.Item) bool { return it.Folder == name }):
			if !slices.Contains(s.loose, dir) {
				s.loose = append(s.loose, dir)
			}
		case entry.IsDir() && depth < maxDepth:
			s.visit(path.Join(dir, name), depth+1)
		case entry.Type().IsRegular() && IsZip(name):
			s.zips = append(s.zips, path.Join(dir, name))
		}
	}
}

var errNoFolder = errors.New("no such folder")

// read returns the Go files in one of the workspace's folders.
func (s submission) read(folder string) (source.Files, error) {
	dir := path.Join(s.dir, folder)
	switch info, err := fs.Stat(s.files, dir); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errNoFolder
	case err != nil:
		return nil, err
	case !info.IsDir():
		return nil, fmt.Errorf("%s is not a folder", folder)
	}
	return source.Read(s.files, dir)
}
