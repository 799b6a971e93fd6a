package member

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
)

// A folder is one of the learner's, as it is on this computer.
type folder struct {
	classroom.Work
	version string   // empty if it has no files
	leftOut []string // the files and folders in it that the class cannot keep
	hasCode bool
	edited  time.Time // the time of its newest file
}

// read returns the folder at this path of the workspace. One that is not there has no files.
func (m Member) read(name string) (folder, error) {
	f := folder{Work: classroom.Work{Folder: path.Base(name), Files: map[string][]byte{}}}
	dir := os.DirFS(filepath.Join(m.Workspace.Dir, name))
	size := 0
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." || isLitter(entry.Name()) {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		f.hasCode = f.hasCode || path.Ext(name) == ".go"
		switch {
		case entry.IsDir() && classroom.ValidPath(name):
			return nil
		case entry.IsDir():
			f.leftOut = append(f.leftOut, name)
			return fs.SkipDir
		case !classroom.ValidPath(name) || !info.Mode().IsRegular() || info.Size() > classroom.MaxFile:
			f.leftOut = append(f.leftOut, name)
			return nil
		case len(f.Files) > classroom.MaxFiles || size > classroom.MaxFolder:
			return fs.SkipAll // Check refuses it already
		}
		if info.ModTime().After(f.edited) {
			f.edited = info.ModTime()
		}
		f.Files[name], err = fs.ReadFile(dir, name)
		size += len(f.Files[name])
		return err
	})
	if errors.Is(err, fs.ErrNotExist) && !disk.Exists(filepath.Join(m.Workspace.Dir, name)) {
		return f, nil
	}
	if len(f.Files) > 0 {
		f.version = f.Version()
	}
	return f, err
}

// isLitter reports whether a file of this name is nobody's work.
func isLitter(name string) bool { return name == ".DS_Store" || disk.IsDraft(name) }

// folders returns the learner's folders and the class's, in the order of their
// names. A folder with no Go code is no part of the course, unless it is an
// item's or the class has it.
func (m Member) folders(ctx context.Context, s *state) ([]folder, error) {
	p, err := m.Workspace.Progress(ctx)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(m.Workspace.Dir)
	if err != nil {
		return nil, err
	}
	items := m.items()
	names := slices.Collect(maps.Keys(s.Versions))
	for _, entry := range entries {
		if entry.IsDir() || items[entry.Name()] != nil { // an item's may be a link
			names = append(names, entry.Name())
		}
	}
	slices.Sort(names)
	var folders []folder
	for _, name := range slices.Compact(names) {
		if !classroom.ValidFolder(name) {
			continue
		}
		f, err := m.read(name)
		isKnown := items[name] != nil || s.Versions[name] != ""
		if !isKnown && !f.hasCode {
			continue
		} else if err != nil {
			return nil, err
		}
		if it := items[name]; it != nil {
			addProgress(&f.Work, p, it.ID)
		}
		folders = append(folders, f)
	}
	return folders, nil
}

// items returns the course's items by their folders.
func (m Member) items() map[string]*course.Item {
	items := map[string]*course.Item{}
	sound, _ := m.Course.Items() // one that is damaged must not stop the others
	for _, it := range sound {
		items[it.Folder] = it
	}
	return items
}

// hintsOf returns those of hints that are about the item id, or about one of its turns.
func hintsOf(hints map[string]uint, id string) map[string]uint {
	own := maps.Clone(hints)
	maps.DeleteFunc(own, func(key string, _ uint) bool { return key != id && !strings.HasPrefix(key, id+" ") })
	return own
}

func placeOf(p workspace.Progress, id string) place {
	at := place{Item: id}
	for _, shown := range hintsOf(p.Hints, id) {
		at.Hints += int(shown)
	}
	return at
}

// addProgress gives w the item's part of p.
func addProgress(w *classroom.Work, p workspace.Progress, id string) {
	w.Passed = p.Passed[id]
	w.Hints = hintsOf(p.Hints, id)
	if handout, found := p.Handed[id]; found {
		w.Handout = &handout
	}
}

// takeProgress adds what w says of the item to p.
func takeProgress(p *workspace.Progress, w classroom.Work, id string) {
	if w.Passed != "" {
		p.Passed[id] = w.Passed
	}
	for key, shown := range hintsOf(w.Hints, id) {
		p.Hints[key] = max(p.Hints[key], shown)
	}
	if w.Handout != nil {
		p.Handed[id] = *w.Handout
	}
}

// progressSum changes whenever anything of w but its files does.
func progressSum(w classroom.Work) string {
	w.Files = nil
	data, _ := json.Marshal(w) // it has only text, numbers and truth values
	return source.Files{"progress": string(data)}.Fingerprint()
}

func texts(files map[string][]byte) source.Files {
	all := source.Files{}
	for name, data := range files {
		all[name] = string(data)
	}
	return all
}
