package publish

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// Where the code of the final game and of the tools is. The four parts hold a
// teacher's files too, so only the Go files at their tops are taken.
var (
	parts = []string{"steps", "final", "exercises", "docs"}
	trees = []string{
		"steps/terminal", "steps/testdata", "final/internal", "final/rules", "final/testdata",
		"exercises/course", "exercises/internal", "docs/internal",
	}
)

var (
	// plainName is not hidden, nor a copy or a backup such as "a 2.txt", "a.txt~" or "a.txt.bak".
	plainName = regexp.MustCompile(`^\w[\w.-]*$`)
	backup    = regexp.MustCompile(`\.(bak|orig|rej|swp|tmp)$|^_backups$`)
)

// takeCode takes the programs' Go files, what those embed, and their tests' data.
func (r *reader) takeCode() {
	var names []string
	for _, part := range parts {
		atTop, _ := fs.Glob(r.top, part+"/*.go") // the only error is a bad pattern
		names = append(names, atTop...)
	}
	for _, tree := range trees {
		names = append(names, r.plainFiles(tree)...)
	}
	for _, name := range names {
		base := path.Base(name)
		if strings.Contains(name, "/testdata/") || base == "go.mod" || base == "go.sum" {
			r.take(name)
		} else if course.IsGoFile(base) {
			r.take(name)
			r.takeEmbedded(name)
		}
	}
}

// takeEmbedded takes the files without which a Go file of the copy does not compile.
func (r *reader) takeEmbedded(name string) {
	if r.files[name] == nil {
		return
	}
	for _, pattern := range source.EmbedPatterns(string(r.files[name].Data)) {
		matches, _ := fs.Glob(r.top, path.Join(path.Dir(name), pattern)) // the compiler reports a bad pattern
		for _, match := range matches {
			for _, file := range r.plainFiles(match) {
				r.add(file)
			}
		}
	}
}

// plainFiles returns the plainly named files that are root, or are below it.
func (r *reader) plainFiles(root string) []string {
	var names []string
	// The walk goes on past what it cannot read, so it returns no error.
	_ = fs.WalkDir(r.top, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		plain := plainName.MatchString(entry.Name()) && !backup.MatchString(entry.Name())
		if !plain && entry.IsDir() {
			return fs.SkipDir
		}
		if plain && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return nil
	})
	return names
}
