package download

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/workspace"
)

const (
	classLimit   = 4096 << 20 // bytes, packed or unpacked, in all archives together
	learnerLimit = 200 << 20  // the same, in an archive that is inside another
	maxDepth     = 14         // folders and archives, one inside another
	maxArchives  = 4          // archives, one inside another
)

// A finder walks through a download.
type finder struct {
	Search
	room  int64             // what is left of classLimit
	texts map[string]string // one copy of each file's text, since most files are the same for everyone
}

// search returns the hand-ins at spots, which the teacher gave or which are in one folder.
func (f *finder) search(spots []spot) (found []*HandIn) {
	var labels []Label
	loose := map[Label][]spot{}
	for _, s := range readLabels(spots) {
		switch {
		case f.isTeachers(s) || s.depth == 0 && isClutter(s.name) && s.name[0] != '.':
		case s.isGo() && s.labelled: // a system gives a learner's files side by side with everyone's
			if loose[s.label] == nil {
				labels = append(labels, s.label)
			}
			loose[s.label] = append(loose[s.label], s)
		case s.isGo() && s.depth == 0:
			found = append(found, f.looseFiles(s, []spot{s})...)
		case s.isGo(): // its folder has taken it
		case s.mode.IsDir():
			found = append(found, f.folder(s)...)
		case !s.mode.IsRegular():
			found = append(found, s.refused(errors.New("it is a link or a device, and was not opened"))...)
		default:
			found = append(found, f.file(s)...)
		}
	}
	for _, label := range labels {
		found = append(found, f.looseFiles(loose[label][0], loose[label])...)
	}
	return found
}

// file returns the hand-ins in a file that is not Go.
func (f *finder) file(s spot) []*HandIn {
	if archive.Is(s.name) {
		return f.unpack(s)
	}
	if s.beginsAsZip() { // a hand-in that has lost its ending, or else a document such as a .docx
		found := f.unpack(s)
		if slices.ContainsFunc(found, func(h *HandIn) bool { return len(h.Folders) > 0 }) {
			return found
		}
	}
	if s.isReceipt() {
		return nil
	}
	return s.noCode([]string{s.name})
}

// unpack returns the hand-ins in an archive.
func (f *finder) unpack(s spot) []*HandIn {
	if s.nest == maxArchives {
		return s.refused(fmt.Errorf("it is inside %d other archives, and was not opened", maxArchives))
	}
	r := archive.Reader{Limit: f.room}
	if s.nest > 0 {
		r.Limit = min(f.room, learnerLimit)
	}
	defer r.Close()
	z, err := r.Open(s.fsys, s.path)
	if err != nil {
		return s.refused(err)
	}
	f.room -= r.Used()
	s.fsys, s.path, s.mode = z, ".", fs.ModeDir
	s.nest++
	return f.folder(s)
}

// folder returns the hand-ins in a folder, or at the top of an archive.
func (f *finder) folder(s spot) []*HandIn {
	if s.depth > maxDepth {
		return s.refused(fmt.Errorf("it is over %d folders deep, and was not opened", maxDepth))
	}
	children, err := s.children()
	if err != nil {
		return s.refused(err)
	}
	if _, err := fs.Stat(s.fsys, path.Join(s.path, "steps/embed.go")); err == nil {
		return f.course(s, children)
	}
	if found, is := f.inClass(s, children); is {
		return found
	}
	hasItems := slices.ContainsFunc(children, f.isItemFolder)
	if workspace.In(s.fsys, s.path) || hasItems && s.name == handin.Folder {
		return f.workspace(s, children, true)
	}

	var found []*HandIn
	if hasItems { // the folders of a workspace, without the rest of it
		found = f.workspace(s, children, false)
	}
	code := slices.DeleteFunc(readLabels(children), func(child spot) bool { return !child.isGo() || child.labelled })
	if len(code) > 0 {
		found = append(found, f.looseFiles(s, code)...)
	}
	rest := slices.DeleteFunc(slices.Clone(children), func(child spot) bool { return f.isItemFolder(child) || child.name == "vendor" })
	more := f.search(rest)
	if len(found) > 0 { // the files beside code, such as go.mod, belong to it
		more = slices.DeleteFunc(more, func(h *HandIn) bool { return h.NoCode && h.Label == s.label })
	}
	found = append(found, more...)

	// A folder of nothing but documents is one thing to ask about.
	isMore := func(h *HandIn) bool { return !h.NoCode || h.Label != s.label || len(h.Trail) > len(s.trail())+1 }
	if len(code) == 0 && !slices.ContainsFunc(found, isMore) {
		var names []string
		for _, child := range children {
			names = append(names, child.name)
		}
		return s.noCode(names)
	}
	return found
}

// course returns the hand-ins in a copy of the course, as git gives it.
func (f *finder) course(s spot, children []spot) []*HandIn {
	children = slices.DeleteFunc(children, func(child spot) bool {
		return slices.Contains([]string{"steps", "exercises", "final", "docs", "vendor"}, child.name)
	})
	found := slices.DeleteFunc(f.search(children), func(h *HandIn) bool { return h.NoCode })
	if len(found) == 0 {
		return s.refused(errors.New("it is a copy of the course with no workspace, which git leaves out"))
	}
	return found
}

// noCode returns the hand-in for a spot that holds only the named documents.
func (s spot) noCode(names []string) []*HandIn {
	h := s.handIn()
	h.NoCode = true
	h.Problem = Problem{"there is no workspace in it", AskForZip}
	if len(names) > 0 {
		h.Problem.Fact = plain.Line(h.Problem.Fact + ", only " + plain.List(names))
	}
	return []*HandIn{h}
}
