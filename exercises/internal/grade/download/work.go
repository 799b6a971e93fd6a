package download

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/workspace"
)

const (
	maxDepth    = 10 // folders and archives, one inside another
	maxArchives = 3  // archives, one inside another
	askFor      = "ask for the zip file that hand-in makes"
)

// Work is what one learner handed in, open for reading. No name in it leads outside.
type Work struct {
	Folders []*Folder
	Notes   []string // on whatever looks like work, and is not among Folders
	Names   []string // the names of the archives that hold work, which hand-in makes the learner's
	Unread  bool     // something beside the workspace may be more work, and cannot be graded

	catalogue *Catalogue
	archives  archive.Reader
	roots     []*os.Root
	homes     []string // the workspaces, and other places that hold an item's folder
	unknown   []*Folder
	others    []string // files that are not Go
	courses   []string // the copies of the course
}

// A spot is a file or a folder in a hand-in, with what the way to it has shown.
type spot struct {
	fsys        fs.FS
	path, name  string
	shown       string   // its path, for the teacher
	outer       []string // the names above it, innermost first, up to a workspace
	owner       string   // the outermost workspace or course above it, if inside is true
	inside      bool
	inWorkspace bool // the folder above is one
	version     version
	depth, nest int // how many folders and archives, and how many of the learner's archives, it is in
}

// A version is one of the times that an assignment was turned in to Teams.
type version struct {
	of string
	n  int
}

func (s spot) isDir() bool {
	info, err := fs.Stat(s.fsys, s.path)
	return err == nil && info.IsDir()
}

func (s spot) child(name string) spot {
	s.outer, s.depth = append([]string{s.name}, s.outer...), s.depth+1
	if m := versionName.FindStringSubmatch(name); m != nil {
		n, _ := strconv.Atoi(m[1]) // too many digits give the largest number
		s.version = version{s.shown, n}
	}
	s.path, s.name, s.shown = path.Join(s.path, name), name, path.Join(s.shown, name)
	return s
}

// Open finds the learner's work. An error says why there is none to grade.
func (l *Learner) Open(c *Catalogue) (*Work, error) {
	w := &Work{catalogue: c, archives: archive.Reader{Limit: archive.LearnerLimit}}
	if err := w.search(l); err != nil {
		w.Close()
		return nil, archive.Plain(err)
	}
	return w, nil
}

// Close closes the learner's folders and archives.
func (w *Work) Close() {
	w.archives.Close()
	for _, root := range w.roots {
		root.Close()
	}
}

func (w *Work) search(l *Learner) error {
	var loose []spot
	for _, p := range l.parts {
		s := spot{fsys: p.files(), path: p.path, name: p.name, shown: p.name}
		info, err := fs.Stat(s.fsys, s.path)
		if err == nil && p.link {
			err = errors.New("it is a link, and not a folder or a zip file")
		}
		if err = cmp.Or(err, w.charge(p)); err != nil {
			return err
		}
		if len(l.parts) == 1 && (info.IsDir() || l.System == "") && path.Ext(p.name) != ".go" {
			s.shown = "" // it would only repeat the learner's name
		}
		switch {
		case info.IsDir() && p.in == nil:
			root, err := os.OpenRoot(p.path)
			if err != nil {
				return err
			}
			w.roots, s.fsys, s.path = append(w.roots, root), root.FS(), "."
			w.visit(s)
		case info.IsDir():
			s.fsys, _ = fs.Sub(s.fsys, s.path) // it took that path above
			s.path = "."
			w.visit(s)
		case path.Ext(p.name) == ".go":
			loose = append(loose, s)
		case archive.Is(p.name) || l.System == "":
			w.unpack(s)
		default:
			w.others = append(w.others, p.name)
		}
	}
	w.place(spot{}, loose)
	return w.conclude(l)
}

// charge counts a learner's part of a download against their own limit.
func (w *Work) charge(p part) error {
	if p.in == nil {
		return nil
	}
	for _, f := range p.in.File {
		if name := path.Clean(f.Name); name == p.path || strings.HasPrefix(name, p.path+"/") {
			if err := w.archives.Spend(f.UncompressedSize64); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *Work) note(s spot, text string) {
	if s.shown != "" {
		text = s.shown + ": " + text
	}
	w.Notes = append(w.Notes, text)
}

// skip notes why s cannot be read. Outside a workspace, it may be the real hand-in.
func (w *Work) skip(s spot, why error) {
	w.note(s, archive.Plain(why).Error())
	w.Unread = w.Unread || !s.inside
}

func (w *Work) unpack(s spot) {
	if s.nest == maxArchives {
		w.skip(s, fmt.Errorf("it is inside %d other archives, and was not opened", maxArchives))
		return
	}
	z, err := w.archives.Open(s.fsys, s.path)
	if err != nil {
		w.skip(s, err)
		return
	}
	before := len(w.Folders)
	s.fsys, s.path, s.name, s.nest, s.inWorkspace = z, ".", archive.Stem(s.name), s.nest+1, false
	if w.visit(s); len(w.Folders) > before {
		w.Names = append(w.Names, s.name)
	}
}

// visit looks through a folder.
func (w *Work) visit(s spot) {
	if s.depth > maxDepth {
		w.skip(s, fmt.Errorf("it is over %d folders deep, and was not opened", maxDepth))
		return
	}
	entries, err := fs.ReadDir(s.fsys, s.path)
	if err != nil {
		w.skip(s, err)
	}
	_, err = fs.Stat(s.fsys, path.Join(s.path, "steps/embed.go"))
	isCourse := err == nil
	isWorkspace := !isCourse && workspace.In(s.fsys, s.path)
	if isWorkspace && handin.Newer(s.fsys, s.path) {
		w.skip(s, errors.New("a newer version of the course made this hand-in: update the course"))
		return
	}

	var code, rest []spot
	below := s
	below.inWorkspace = isWorkspace
	if isWorkspace || isCourse {
		if isWorkspace {
			w.addHome(s.shown)
		} else if !s.inside {
			w.courses = append(w.courses, s.shown)
		}
		if below.name, below.outer = "", nil; !s.inside {
			below.owner, below.inside = s.shown, true
		}
	}
	for _, entry := range entries {
		name := entry.Name()
		switch child := below.child(name); {
		case isClutter(name) || name == "vendor" || name == "testdata":
		case isWorkspace && handin.Support(name):
		case isCourse && slices.Contains([]string{"steps", "exercises", "final", "docs"}, name): // not the learner's lessons
		case path.Ext(name) == ".go" && !entry.IsDir():
			if !source.Ignored(name) {
				code = append(code, child)
			}
		case entry.IsDir() || entry.Type().IsRegular() && archive.Is(name):
			rest = append(rest, child)
		case w.catalogue.exact(name) != nil: // a link, or a file
			w.place(child, nil)
		case !entry.Type().IsRegular():
			w.note(child, "it is a link, and was not followed")
		case strings.Contains(name, ".go.") && strings.HasSuffix(name, ".txt"):
			w.note(child, "its name does not end in .go, so it was not graded")
		case !isCourse && !isWorkspace && !s.inside:
			w.others = append(w.others, name)
		}
	}
	if isWorkspace || isCourse {
		s.owner, s.inside, s.name = below.owner, true, ""
	}
	w.place(s, code)
	for _, child := range rest {
		if child.isDir() {
			w.visit(child)
		} else {
			w.unpack(child)
		}
	}
}

func (w *Work) addHome(home string) {
	if !slices.Contains(w.homes, home) {
		w.homes = append(w.homes, home)
	}
}
