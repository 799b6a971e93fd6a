package download

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/handin"
)

// A spot is a file, a folder or a link, on the disk or in an archive, with what
// the way to it has shown.
type spot struct {
	fsys fs.FS
	path string
	mode fs.FileMode
	name string // without any label

	shown    string
	given    string
	above    []string // the trail to its folder
	label    Label
	labelled bool // the label was in its own name

	depth, nest int // how many folders and archives, and how many archives, it is in
}

// onDisk takes any path that the teacher can type, which an os.DirFS does not.
type onDisk struct{}

func (onDisk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (onDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) } // opening a pipe would wait

// children returns what a folder holds, without clutter.
func (s spot) children() ([]spot, error) {
	entries, err := fs.ReadDir(s.fsys, s.path)
	var children []spot
	for _, entry := range entries {
		if name := entry.Name(); !isClutter(name) {
			children = append(children, spot{
				fsys: s.fsys, path: path.Join(s.path, name), mode: entry.Type(), name: name,
				shown: s.shown + "/" + name, given: s.given, above: s.trail(), label: s.label,
				depth: s.depth + 1, nest: s.nest,
			})
		}
	}
	return children, err
}

// isClutter reports whether name is something that a system, or the runner, adds by itself.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini", disk.Backups}, name)
}

// copyNumber is what a browser adds to the name of a second download.
var copyNumber = regexp.MustCompile(` ?\(\d+\)$`)

// trail returns the names on the way to s that someone has chosen.
func (s spot) trail() []string {
	name := copyNumber.ReplaceAllString(archive.Stem(strings.TrimSuffix(s.name, ".go")), "")
	if name == "" || name == handin.Folder && s.depth > 0 {
		return s.above
	}
	return append(slices.Clone(s.above), plain.Line(name))
}

// handIn returns the hand-in at s, with nothing in it yet.
func (s spot) handIn() *HandIn {
	return &HandIn{Path: plain.Line(strings.TrimSuffix(s.shown, "/"+handin.Folder)), Given: s.given, Trail: s.trail(), Label: s.label}
}

// refused returns a hand-in that cannot be graded.
func (s spot) refused(why error) []*HandIn {
	h := s.handIn()
	h.Problem = Problem{plain.Line(cmp.Or(s.name, "its folder") + ": " + archive.Plain(why).Error()), AskForZip}
	if why == handin.ErrNewer {
		h.Problem.Advice = ""
	}
	return []*HandIn{h}
}

func (s spot) isGo() bool {
	return !s.mode.IsDir() && path.Ext(s.name) == ".go" && !source.Ignored(s.name)
}

// isReceipt reports whether s is the kind of file that a system adds to a
// download: a receipt, an index page or a table.
func (s spot) isReceipt() bool {
	endings := []string{".txt", ".html", ".htm", ".csv", ".xlsx", ".json", ".xml", ".yml", ".yaml", ".md"}
	name := strings.ToLower(s.name)
	return !s.labelled && slices.Contains(endings, path.Ext(name)) && !strings.Contains(name, ".go.")
}

// beginsAsZip reports whether a file is a zip, whatever its name.
func (s spot) beginsAsZip() bool {
	f, err := s.fsys.Open(s.path)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 4)) // what cannot be read is no zip
	return string(head) == "PK\x03\x04"
}

// root returns the files below a folder, in a form in which no name and no link leads outside.
func (s spot) root() (fsys fs.FS, done func() error, err error) {
	if s.fsys != (onDisk{}) {
		fsys, err = fs.Sub(s.fsys, s.path)
		return fsys, func() error { return nil }, err
	}
	root, err := os.OpenRoot(s.path)
	if err != nil {
		return nil, nil, err
	}
	return root.FS(), root.Close, nil
}

// text returns the text of a Go file.
func (s spot) text() (string, error) {
	info, err := fs.Stat(s.fsys, s.path)
	if err != nil {
		return "", err
	}
	if !s.mode.IsRegular() || info.Size() > source.MaxFile {
		return "", fmt.Errorf("%s is not an ordinary file of at most %d MiB", s.name, source.MaxFile>>20)
	}
	return source.ReadText(s.fsys, s.path)
}
