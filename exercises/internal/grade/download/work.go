package download

import (
	"errors"
	"fmt"
	"io/fs"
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

var errLink = errors.New("it is a link, and was not followed")

// Work is what one learner handed in, open for reading. No name in it leads outside.
type Work struct {
	Folders []*Folder
	Notes   []string // on whatever looks like work, and is not among Folders
	Unread  bool     // something beside the workspace may be more work, and cannot be graded

	learner   *Learner
	catalogue *Catalogue
	archives  archive.Reader
	homes     []string // the workspaces, and other places that hold an item's folder
	unknown   []*Folder
	others    []string // files that are not Go
	courses   []string // the copies of the course
}

// A spot is a file or a folder in a hand-in, with what the way to it has shown.
type spot struct {
	entry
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

func (s spot) child(e entry) spot {
	s.outer, s.depth = append([]string{s.name}, s.outer...), s.depth+1
	if m := versionName.FindStringSubmatch(e.name); m != nil {
		n, _ := strconv.Atoi(m[1]) // too many digits give the largest number
		s.version = version{s.shown, n}
	}
	s.entry, s.shown = e, path.Join(s.shown, e.name)
	return s
}

// Open finds the learner's work. An error says why there is none to grade.
func (l *Learner) Open(c *Catalogue) (*Work, error) {
	w := &Work{learner: l, catalogue: c, archives: archive.Reader{Limit: archive.LearnerLimit}}
	var loose []spot
	for _, p := range l.parts {
		s := spot{entry: p, shown: p.name}
		if len(l.parts) == 1 && (p.mode.IsDir() || l.System == "") && path.Ext(p.name) != ".go" {
			s.shown = "" // it would only repeat the learner's name
		}
		switch {
		case p.mode.Type() == fs.ModeSymlink:
			w.skip(s, errLink)
		case path.Ext(p.name) == ".go" && !p.mode.IsDir():
			if slices.ContainsFunc(loose, func(old spot) bool { return old.name == s.name }) { // a second download starts here
				w.place(spot{}, loose)
				loose = nil
			}
			loose = append(loose, s)
		case p.mode.IsDir():
			w.enter(s)
		case archive.Is(p.name) || l.System == "":
			w.unpack(s)
		default:
			w.others = append(w.others, p.name)
		}
	}
	w.place(spot{}, loose)
	if err := w.conclude(); err != nil {
		w.Close()
		l.Zips = nil // the work may be anyone's
		return nil, err
	}
	return w, nil
}

// Close closes the learner's folders and archives.
func (w *Work) Close() { w.archives.Close() }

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

// enter visits a folder as the top of a tree, so that nothing in it leads to another learner.
func (w *Work) enter(s spot) {
	top, err := w.archives.Folder(s.fsys, s.path)
	if err != nil {
		w.skip(s, err)
		return
	}
	s.fsys, s.path = top, "."
	w.visit(s)
}

// unpack visits an archive.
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
	s.entry, s.nest, s.inWorkspace = entry{fs.ModeDir, z, ".", archive.Stem(s.name)}, s.nest+1, false
	if w.visit(s); len(w.Folders) > before {
		w.learner.Zips = append(w.learner.Zips, s.name)
	}
}

// visit looks through a folder.
func (w *Work) visit(s spot) {
	if s.depth > maxDepth {
		w.skip(s, fmt.Errorf("it is over %d folders deep, and was not opened", maxDepth))
		return
	}
	children, err := s.children()
	if err != nil {
		w.skip(s, err)
	}
	_, err = fs.Stat(s.fsys, path.Join(s.path, "steps/embed.go"))
	isCourse := err == nil
	isWorkspace := !isCourse && workspace.In(s.fsys, s.path)
	if _, err := handin.ReadManifest(s.fsys, s.path); isWorkspace && err != nil {
		w.skip(s, err)
		return
	}

	if isWorkspace {
		w.addHome(s.shown)
	} else if isCourse && !s.inside {
		w.courses = append(w.courses, s.shown)
	}
	isTop := isWorkspace || isCourse
	if isTop && !s.inside {
		s.owner, s.inside = s.shown, true
	}
	below := s
	if below.inWorkspace = isWorkspace; isTop { // its name is the learner's, and says nothing of an item
		s.name, below.name, below.outer = "", "", nil
	}

	var code, rest []spot
	for _, e := range children {
		switch child, name := below.child(e), e.name; {
		case name == "vendor" || name == "testdata":
		case isWorkspace && handin.Support(name):
		case isCourse && slices.Contains([]string{"steps", "exercises", "final", "docs"}, name): // not the learner's lessons
		case path.Ext(name) == ".go" && !e.mode.IsDir():
			if !source.Ignored(name) {
				code = append(code, child)
			}
		case e.mode.IsDir() || e.mode.IsRegular() && archive.Is(name):
			rest = append(rest, child)
		case w.catalogue.exact(name) != nil: // a link, or a file
			w.place(child, nil)
		case !e.mode.IsRegular():
			w.note(child, errLink.Error())
		case strings.HasSuffix(name, ".txt") && (strings.Contains(name, ".go.") || strings.HasSuffix(name, "_test.txt")):
			w.note(child, "its name does not end in .go, so it was not graded")
		case !s.inside:
			w.others = append(w.others, name)
		}
	}
	w.place(s, code)
	for _, child := range rest {
		if child.mode.IsDir() {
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
