package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// enroll returns a learner for each path, named after the folder or zip file.
// Learners who would have the same name are named after the whole path.
func enroll(patterns []string) ([]*learner, error) {
	var learners []*learner
	named := map[string]int{}
	for _, pattern := range patterns {
		paths, err := expand(pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			path = filepath.Clean(path)
			if filepath.Base(path) != macFolder && !slices.ContainsFunc(learners, func(l *learner) bool { return l.path == path }) {
				l := &learner{name: nameOf(path), path: path}
				learners = append(learners, l)
				named[l.name]++
			}
		}
	}
	for _, l := range learners {
		if named[l.name] > 1 {
			l.name = oneLine(l.path)
		}
	}
	return learners, nil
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

func nameOf(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full // "." has a name too
	}
	name := filepath.Base(path)
	if IsZip(name) && len(name) > len(".zip") {
		name = name[:len(name)-len(".zip")]
	}
	return oneLine(name)
}

// IsZip reports whether name is that of a zip file.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// isClutter reports whether name is something that a system adds by itself.
func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == macFolder }

// macFolder comes out of a zip that was made on macOS.
const macFolder = "__MACOSX"

// oneLine makes a learner's text safe to print: valid UTF-8 of a bounded
// length, with nothing that moves the cursor or turns the line around.
func oneLine(text string) string {
	const most = 200
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	letters := []rune(norm.NFC.String(strings.Join(words, " "))) // macOS stores 김 as three letters
	if len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return string(letters)
}
