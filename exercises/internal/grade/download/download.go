// Package download finds each learner in what a teacher was handed, and each
// lesson and exercise in what the learner handed in.
package download

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Class is the learners in some downloads, folders and files.
type Class struct {
	Learners []*Learner
	archives []*archive.Reader
}

// A Learner is all that one person handed in.
type Learner struct {
	Name   string
	System System
	Number string // the system's own number for the learner, if it has one
	Late   bool

	key   string // the same for all the parts of one learner
	parts []part
}

// A part is a file or a folder, on the disk or in a download.
type part struct {
	in   *zip.Reader // nil for the disk
	path string
	name string // as the learner named it; empty for a folder that the system made
	link bool
}

func (p part) files() fs.FS {
	if p.in != nil {
		return p.in
	}
	return onDisk{}
}

// onDisk takes any path that the teacher can type, which an os.DirFS does not.
type onDisk struct{}

func (onDisk) Open(name string) (fs.File, error)          { return os.Open(name) }
func (onDisk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (onDisk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

// children returns what a folder holds, without clutter. A file holds nothing.
func (p part) children() []part {
	if info, err := fs.Stat(p.files(), p.path); p.link || err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(p.files(), p.path) // Learner.Open says why, if it matters
	var parts []part
	for _, entry := range entries {
		child := part{p.in, path.Join(p.path, entry.Name()), entry.Name(), entry.Type()&fs.ModeSymlink != 0}
		if p.in == nil {
			child.path = filepath.Join(p.path, entry.Name())
		}
		if !isClutter(entry.Name()) {
			parts = append(parts, child)
		}
	}
	return parts
}

// isClutter reports whether name is something that a system, or the runner, adds by itself.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini", disk.Backups}, name)
}

// Find returns the learners at paths, which may be patterns. Each path is one
// learner's, unless it is the download of a class. Paths in except are the
// teacher's own files.
func Find(patterns, except []string) (*Class, error) {
	var given []part
	for _, pattern := range patterns {
		paths, err := expand(pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range paths {
			full, _ := filepath.Abs(name) // "." has a name too
			p := part{path: filepath.Clean(name), name: filepath.Base(full)}
			if !slices.Contains(given, p) && (p.name[0] == '.' || !isClutter(p.name)) {
				given = append(given, p)
			}
		}
	}
	c := &Class{}
	var parts []part
	for _, p := range given {
		if members := c.members(p, 0); members != nil {
			parts = append(parts, members...)
		} else {
			parts = append(parts, p)
		}
	}
	parts = slices.DeleteFunc(parts, func(p part) bool {
		return p.in == nil && slices.ContainsFunc(except, func(own string) bool { return disk.Same(own, p.path) })
	})
	for _, l := range identify(parts) {
		if i := slices.IndexFunc(c.Learners, func(other *Learner) bool { return other.key == l.key }); i >= 0 {
			c.Learners[i].parts = append(c.Learners[i].parts, l.parts...)
			c.Learners[i].Late = c.Learners[i].Late || l.Late
		} else {
			c.Learners = append(c.Learners, l)
		}
	}
	return c, nil
}

// Close closes the downloads.
func (c *Class) Close() {
	for _, r := range c.archives {
		r.Close()
	}
}

// expand does for a pattern such as *.zip what the shells of Windows do not.
func expand(pattern string) ([]string, error) {
	if _, err := os.Lstat(pattern); err == nil || errors.Is(err, fs.ErrPermission) {
		return []string{pattern}, nil
	}
	paths, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	paths = slices.DeleteFunc(paths, func(path string) bool { return isClutter(filepath.Base(path)) })
	if len(paths) == 0 {
		return nil, fmt.Errorf("there is no folder or file %q", pattern)
	}
	return paths, nil
}

// members returns the hand-ins in p, or nil if p is not the download of a class.
func (c *Class) members(p part, depth int) []part {
	if depth > 3 || p.link || coded(p.name) != nil {
		return nil
	}
	if p.in == nil && strings.EqualFold(filepath.Ext(p.name), ".zip") {
		r := &archive.Reader{Limit: archive.ClassLimit}
		if z, err := r.Open(onDisk{}, p.path); err == nil { // if not, Learner.Open says why
			if members := c.members(part{in: z, path: ".", name: archive.Stem(p.name)}, depth); members != nil {
				c.archives = append(c.archives, r)
				return members
			}
		}
		r.Close()
	}
	children := p.children()
	if isClass(p, children) {
		return children
	}
	for _, child := range children {
		if len(children) == 1 || child.name == teamsFolder {
			return c.members(child, depth+1)
		}
	}
	return nil
}

// Label tells l from another learner of the same name.
func (l *Learner) Label() string {
	if l.Number != "" {
		return l.Name + " (" + l.Number + ")"
	}
	return plain.Line(l.parts[0].path)
}
