// Package download finds each learner in what a teacher was handed, and each
// lesson and exercise in what the learner handed in.
package download

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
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
	Zips   []string // once it is open, the names of the archives that hold work, which hand-in makes the learner's

	key   key
	parts []entry
}

// A key is the same for all the parts of one learner.
type key struct {
	in   fs.FS
	name string
}

// Find returns the learners at paths, which may be patterns. Each path is one
// learner's, unless it is the download of a class. Paths in except are the
// teacher's own files.
func Find(patterns, except []string) (*Class, error) {
	var given []entry
	for _, pattern := range patterns {
		paths := expand(pattern)
		if len(paths) == 0 {
			return nil, fmt.Errorf("there is no folder or file %q", pattern)
		}
		for _, name := range paths {
			full, _ := filepath.Abs(name) // "." has a name too
			e := entry{fsys: onDisk{}, path: filepath.Clean(name), name: filepath.Base(full)}
			if info, err := os.Stat(name); err == nil { // if not, Learner.Open says why
				e.mode = info.Mode()
			}
			if !slices.Contains(given, e) && (e.name[0] == '.' || !isClutter(e.name)) {
				given = append(given, e)
			}
		}
	}
	c := &Class{}
	var parts []entry
	for _, e := range given {
		if members := c.members(e, len(given) == 1); members != nil {
			parts = append(parts, members...)
		} else {
			parts = append(parts, e)
		}
	}
	parts = slices.DeleteFunc(parts, func(p entry) bool {
		return p.fsys == onDisk{} && slices.ContainsFunc(except, func(own string) bool { return disk.Same(own, p.path) })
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
func expand(pattern string) []string {
	if _, err := os.Lstat(pattern); err == nil || errors.Is(err, fs.ErrPermission) {
		return []string{pattern}
	}
	paths, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	return slices.DeleteFunc(paths, func(path string) bool { return isClutter(filepath.Base(path)) })
}

// members returns the hand-ins in e, or nil if e is not the download of a class,
// nor a folder or a zip around one. alone says that the teacher gave nothing else.
func (c *Class) members(e entry, alone bool) []entry {
	if coded(e.name) != nil {
		return nil
	}
	if e.mode.IsRegular() && e.fsys == (onDisk{}) && strings.EqualFold(filepath.Ext(e.name), ".zip") {
		r := &archive.Reader{Limit: archive.ClassLimit}
		if z, err := r.Open(e.fsys, e.path); err == nil { // if not, Learner.Open says why
			if members := c.members(entry{fs.ModeDir, z, ".", archive.Stem(e.name)}, alone); members != nil {
				c.archives = append(c.archives, r)
				return members
			}
		}
		r.Close()
	}
	children, _ := e.children()
	if isClass(e, alone) {
		return children
	}
	for _, child := range children {
		if len(children) == 1 || child.name == teamsFolder {
			return c.members(child, alone)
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
