// Package source holds a Go program as a tree of files, and changes it
// declaration by declaration.
package source

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Module is the path of the course's module, and of every workspace.
const Module = "example.com/blockfall"

// Files holds the text of a folder's files, by their paths with slashes.
type Files map[string]string

// MaxFile and MaxTree limit one file, and a folder. They are far above anything that a person types.
const MaxFile, MaxTree = 1 << 20, 4 << 20

// Ignored reports whether the go command passes over a file or folder of this
// name. The lock files of editors are among them.
func Ignored(name string) bool {
	return name[0] == '.' || name[0] == '_' || name == "testdata" || name == "vendor"
}

var embedPattern = regexp.MustCompile(quoted + `|\S+`)

// EmbedPatterns returns the patterns in a file's go:embed lines.
func EmbedPatterns(text string) (patterns []string) {
	for line := range strings.Lines(text) {
		rest, embeds := strings.CutPrefix(strings.TrimSpace(line), "//go:embed ")
		if !embeds {
			continue
		}
		for _, pattern := range embedPattern.FindAllString(rest, -1) {
			patterns = append(patterns, strings.TrimPrefix(strings.Trim(pattern, "\"`"), "all:"))
		}
	}
	return patterns
}

// Read returns the Go files in dir and in the folders below it, and the files that they embed.
func Read(fsys fs.FS, dir string) (Files, error) {
	files, size := Files{}, int64(0)
	var walk func(root string, embedded bool) error
	walk = func(root string, embedded bool) error {
		return fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
			short := strings.TrimPrefix(name, dir+"/")
			switch _, done := files[short]; {
			case err != nil:
				return err
			case name != root && Ignored(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case name != root && Ignored(entry.Name()) || entry.IsDir() || done || !embedded && path.Ext(name) != ".go":
				return nil
			}
			info, err := fs.Stat(fsys, name)
			if err != nil {
				return err
			} else if !info.Mode().IsRegular() || info.Size() > MaxFile {
				return fmt.Errorf("%s is not an ordinary file of at most %d MiB", short, MaxFile>>20)
			} else if size += info.Size(); size > MaxTree {
				return fmt.Errorf("it has over %d MiB of Go files", MaxTree>>20)
			}
			data, err := fs.ReadFile(fsys, name)
			if files[short] = string(data); path.Ext(name) != ".go" {
				return err
			}
			files[short] = Text(data)
			for _, pattern := range EmbedPatterns(files[short]) {
				here, _ := fs.Sub(fsys, path.Dir(name))
				matches, _ := fs.Glob(here, pattern) // the compiler reports a bad pattern
				for _, match := range matches {
					err = cmp.Or(err, walk(path.Join(path.Dir(name), match), true))
				}
			}
			return err
		})
	}
	return files, walk(dir, false)
}

// ReadText returns a file as Text does.
func ReadText(fsys fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(fsys, name)
	return Text(data), err
}

// Text returns data with LF line ends and no byte order mark.
func Text(data []byte) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
}

// Write writes the files in dir, making folders as needed.
func (f Files) Write(dir string) error {
	for name, text := range f {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Fingerprint returns a short text that changes when any name or text does.
func (f Files) Fingerprint() string {
	sum := sha256.New()
	for _, name := range f.Names() {
		fmt.Fprintf(sum, "%q %d %s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil))
}

// Shape returns a fingerprint of code that its comments and layout do not change.
func (f Files) Shape() string {
	tokens := Files{}
	for name, text := range f.MovedTo("") {
		tokens[name] = Tokens(text)
	}
	return tokens.Fingerprint()
}

// Names returns the names of the files, sorted.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Packages returns the folders that hold Go files, sorted. The top one is ".".
func (f Files) Packages() []string {
	dirs := map[string]bool{}
	for name := range f {
		if path.Ext(name) == ".go" {
			dirs[path.Dir(name)] = true
		}
	}
	return slices.Sorted(maps.Keys(dirs))
}

// Where returns the files whose names keep accepts.
func (f Files) Where(keep func(name string) bool) Files {
	out := f.With(nil)
	maps.DeleteFunc(out, func(name, _ string) bool { return !keep(name) })
	return out
}

// In returns the files directly in dir, under the same names.
func (f Files) In(dir string) Files {
	return f.Where(func(name string) bool { return path.Dir(name) == dir })
}

// Code returns the files that are not tests.
func (f Files) Code() Files { return f.Where(func(name string) bool { return !isTest(name) }) }

// Tests returns the test files.
func (f Files) Tests() Files { return f.Where(isTest) }

func isTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

// With returns the files of f and of more. Where both have a name, more wins.
func (f Files) With(more Files) Files {
	out := Files{}
	maps.Copy(out, f)
	maps.Copy(out, more)
	return out
}
