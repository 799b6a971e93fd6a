// Package download finds the hand-ins in what a teacher was given. It takes any
// download as a bag of them, in any folders and archives and under any names.
// It reports what each says of itself, and leaves it to package roster to say
// whose that is.
package download

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// A HandIn is a workspace, one exercise's files, or something that may be work
// and cannot be graded. A learner may have several.
type HandIn struct {
	Path  string   // where it is, for the teacher
	Given string   // the folder that holds the path that the teacher gave
	Trail []string // the names of the folders and files on the way to it, without endings such as " (1).zip"
	Label Label    // what Moodle or Canvas says of it
	Names []string // what it says itself: the learner's name, and then their partners'
	Seat  string   // the path of the learner's folder, if it is in a class's

	SeatID   string   // what the class calls that learner
	Partners []string // the SeatID of each with whom they have been in a pair

	Folders []Folder
	Earlier []Folder // the class's backups of folders that were changed after a pass
	Unclear []string // Go code in a workspace, in folders whose names begin with no ID
	Problem Problem  // why there is nothing to grade, if that is so
	NoCode  bool     // it is only documents, such as an essay or a picture
	Absent  bool     // it is only a Seat, at which nothing has been saved
}

// A Folder is one try at a lesson or an exercise.
type Folder struct {
	Item    *course.Item
	Name    string
	Files   source.Files
	Handed  course.Handout
	Problem Problem // why Files is empty, if it could not be read
	Renamed bool    // it is one file with a name of its own, in the place of the task's file
}

// A Problem is the reason for a question mark.
type Problem struct {
	Fact   string // for the teacher and the learner
	Advice string // for the teacher
}

// AskForZip is the advice for most problems.
const AskForZip = "ask for the zip file that hand-in makes"

func (p Problem) String() string {
	if p.Advice == "" {
		return p.Fact
	}
	return p.Fact + ": " + p.Advice
}

// A Search says where to look, and what for.
type Search struct {
	Paths  []string       // folders, files or patterns
	Except []string       // the teacher's own files and folders, which may lie among those
	Items  []*course.Item // the whole course
	Only   *course.Item   // if there is one, what loose files are for
}

// Find returns the hand-ins. Their code is in memory, and no file stays open.
func Find(s Search) ([]*HandIn, error) {
	f := &finder{Search: s, texts: map[string]string{}, room: classLimit}
	var given []string
	for _, pattern := range s.Paths {
		paths := expand(filepath.Clean(pattern))
		if len(paths) == 0 {
			return nil, fmt.Errorf("there is no folder or file %q", pattern)
		}
		given = append(given, paths...)
	}

	var spots []spot
	seen := map[string]bool{}
	for _, name := range given {
		full, _ := filepath.Abs(name) // "." has a name too
		s := spot{fsys: onDisk{}, path: filepath.ToSlash(name), name: filepath.Base(full), shown: name, given: filepath.Dir(full)}
		if info, err := os.Stat(name); err == nil { // if not, opening it says why
			s.mode = info.Mode()
		}
		if !seen[full] && !f.isTeachers(s) {
			spots = append(spots, s)
		}
		seen[full] = true
	}
	return f.search(spots), nil
}

// isTeachers reports whether s is one of the teacher's own files.
func (f *finder) isTeachers(s spot) bool {
	return s.fsys == onDisk{} && slices.ContainsFunc(f.Except, func(own string) bool { return own != "" && disk.Same(own, s.path) })
}

// expand does for a pattern such as *.zip what the shells of Windows do not.
// A part of it that is the name of something is taken as it is, whatever signs it has.
func expand(pattern string) []string {
	if _, err := os.Lstat(pattern); err == nil || os.IsPermission(err) {
		return []string{pattern}
	}
	parent, last := filepath.Dir(pattern), filepath.Base(pattern)
	if parent == pattern {
		return nil
	}
	var paths []string
	for _, dir := range expand(parent) {
		if literal := filepath.Join(dir, last); disk.Exists(literal) {
			paths = append(paths, literal)
			continue
		}
		entries, _ := os.ReadDir(dir) // a file holds nothing
		for _, entry := range entries {
			if matches, _ := filepath.Match(last, entry.Name()); matches && !isClutter(entry.Name()) {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return paths
}
