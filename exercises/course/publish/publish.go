// Package publish says which files are the course, as opposed to a teacher's
// own files among them. The book, the workshop and the kit are made from the
// copy that Read gives, so they can hold nothing else.
package publish

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing/fstest"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// guides are the pages that belong to no lesson, and need no link to be published.
var guides = []string{"README.md", "docs/setup.md", "steps/README.md", "steps/your-own.md", "exercises/README.md", "final/README.md"}

// projectFiles are the other files that are neither pages nor code.
var projectFiles = []string{
	"LICENSE", "go.mod", "go.sum", ".gitattributes", ".gitignore",
	".ci/run", ".github/workflows/course.yml", ".devcontainer/devcontainer.json",
}

// A reader makes a copy of the course.
type reader struct {
	top       fs.FS
	noAnswers bool
	files     fstest.MapFS
	errs      []error
}

// Read returns a copy, in memory, of the course in top: the lessons and
// exercises, the pages and all that they link to, and the programs' source.
// With noAnswers, it leaves out what gives an exercise away.
func Read(top fs.FS, noAnswers bool) (fstest.MapFS, error) {
	r := &reader{top: top, noAnswers: noAnswers, files: fstest.MapFS{}}
	for _, name := range course.Open(top).Files() {
		r.takeWithLinks(name)
	}
	for _, name := range guides {
		r.takeWithLinks(name)
	}
	for _, name := range projectFiles {
		r.take(name)
	}
	r.takeCode()
	return r.files, errors.Join(r.errs...)
}

// Withheld reports whether a copy with no answers leaves a file or folder out.
// The tools' tests are among those, since they solve exercises.
func Withheld(name string) bool {
	return course.IsAnswer(name) || toolTest.MatchString(name)
}

var toolTest = regexp.MustCompile(`^(docs|exercises)/((course|internal)/(.*/)?)?(\w+_test\.go|(testdata|browsertest)(/.*)?)$`)

// private reports whether a name must stay out, whatever links to it.
func private(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return top == ".git" || top == "workspace" || top == "vendor"
}

// take adds a file to the copy, unless it must be left out. It reports whether it did so.
func (r *reader) take(name string) bool {
	if private(name) || r.noAnswers && Withheld(name) {
		return false
	}
	return r.add(name)
}

// add adds a file to the copy, if it exists and is not there already. It reports whether it did so.
func (r *reader) add(name string) bool {
	if r.files[name] != nil {
		return false
	}
	if info, err := fs.Stat(r.top, name); err != nil || !info.Mode().IsRegular() {
		return false // the book reports a dead link
	}
	data, err := fs.ReadFile(r.top, name)
	if err == nil && r.noAnswers && path.Base(name) == "check.txt" {
		var text string
		text, err = course.WithoutWrongAnswers(source.Text(data))
		data = []byte(text)
	}
	if err != nil {
		r.errs = append(r.errs, fmt.Errorf("%s: %w", path.Dir(name), err))
		return false
	}
	r.files[name] = &fstest.MapFile{Data: data, Mode: 0o666}
	if bytes.HasPrefix(data, []byte("#!")) { // a script, even if Windows has lost its mode
		r.files[name].Mode = 0o777
	}
	return true
}

// LeftOut returns what is in top and is not the course's, apart from the folders
// of git and of the go command. A whole folder is given once, and ends in a slash.
func LeftOut(top fs.FS) ([]string, error) {
	files, err := Read(top, false)
	if err != nil {
		return nil, err
	}
	folders := Folders(files)
	var names []string
	err = fs.WalkDir(top, ".", func(name string, entry fs.DirEntry, err error) error {
		if folders[name] || files[name] != nil {
			return err
		}
		listed := name != ".git" && name != "vendor"
		if entry.IsDir() {
			name, err = name+"/", fs.SkipDir
		}
		if listed {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// Folders returns the set of the folders that hold a copy's files, at any depth.
func Folders(files fstest.MapFS) map[string]bool {
	folders := map[string]bool{".": true}
	for name := range files {
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}
