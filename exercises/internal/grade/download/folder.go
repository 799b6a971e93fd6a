package download

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Folder is one try at a lesson or an exercise: a folder, or some loose files.
type Folder struct {
	Item *course.Item
	Home string // the workspace, or other folder, that it is in
	spot
	code  []spot // the Go files directly in it
	stray bool   // it is not where a workspace keeps its folders, so it is no later copy of one
}

// place decides which item a folder with these Go files is for, if any.
func (w *Work) place(s spot, code []spot) {
	c, f := w.catalogue, &Folder{spot: s, code: code}
	if it := c.exact(s.name); it != nil && (len(code) > 0 || s.inWorkspace || !s.mode.IsDir()) {
		w.add(f, it, false)
		return
	} else if len(code) == 0 {
		return
	}
	if it := c.named(s.name); it != nil {
		w.add(f, it, false)
		return
	}
	files, err := f.loose()
	if err != nil {
		w.skip(s, err)
		return
	}
	if !isProgram(files) && s.depth > 0 {
		return // a package that the learner's code may import
	}
	readme := ""
	if s.fsys != nil {
		readme, _ = readSmall(s.fsys, path.Join(s.path, "README.md")) // most have none
	}
	id := c.recognise(s.name, readme, files, append([]string{strings.TrimSuffix(code[0].name, ".go")}, s.outer...))
	switch it := c.byID(id); {
	case it != nil:
		w.add(f, it, true)
	case id != "":
		w.Notes = append(w.Notes, f.files()+": this copy of the course has no "+id+", so it was not graded")
	default:
		w.unknown = append(w.unknown, f)
	}
}

// add takes f as work on it. If its name did not say so, a note does.
func (w *Work) add(f *Folder, it *course.Item, inferred bool) {
	f.Item, f.Home = it, strings.TrimSuffix(path.Dir(f.shown), ".")
	f.stray = inferred || f.inside && !f.inWorkspace
	if !f.inside {
		if f.owner = f.Home; inferred {
			f.owner = f.shown
		}
	}
	if !inferred {
		w.addHome(f.Home)
	} else if slices.Contains(w.catalogue.Asked, it) {
		w.Notes = append(w.Notes, f.files()+": taken as "+it.ID)
	}
	w.Folders = append(w.Folders, f)
}

// files names f for the teacher.
func (f *Folder) files() string {
	if len(f.code) == 1 {
		return f.code[0].shown
	}
	var names []string
	for _, s := range f.code {
		names = append(names, s.name)
	}
	return cmp.Or(f.shown, plain.List(names))
}

// String tells f from another try at the same item.
func (f *Folder) String() string {
	if f.name == f.Item.Folder && f.Home != "" {
		return "the one in " + f.Home
	}
	return cmp.Or(f.shown, f.files())
}

// Read returns the learner's files. Where only a part of the game was handed
// in, the rest is the starter's.
func (f *Folder) Read() (source.Files, error) {
	content, err := f.Item.Content()
	if err != nil {
		return nil, err
	}
	var files source.Files
	switch exact := f.name == f.Item.Folder; {
	case len(f.code) == 0 && f.mode.IsRegular():
		return nil, fmt.Errorf("%s is not a folder", f.name)
	case exact && f.inWorkspace || len(f.code) == 0:
		return source.ReadImported(f.fsys, f.path)
	case f.fsys != nil && (exact || len(f.code) > 1):
		files, err = source.ReadImported(f.fsys, f.path)
	default:
		files, err = f.loose()
	}
	if err != nil {
		return nil, err
	}
	if len(f.code) == 1 && len(content.Only) == 1 {
		return source.Files{content.Only[0]: files[f.code[0].name]}, nil
	}
	if _, hasMain := files.Lookup(".", "main"); f.Item.Kind == course.Lesson || len(content.Only) > 0 || hasMain && len(files.Code()) > 1 {
		return files, nil
	}
	mine := declared(files.Code().In("."))
	return content.Starter.Where(func(name string) bool { // a file may have been renamed on its way
		return !slices.ContainsFunc(declared(source.Files{name: content.Starter[name]}), func(d string) bool {
			return slices.Contains(mine, d) && path.Dir(name) == "."
		})
	}).With(files), nil
}

// loose returns the Go files directly in f.
func (f *Folder) loose() (source.Files, error) {
	files, size := source.Files{}, 0
	for _, s := range f.code {
		text, err := readSmall(s.fsys, s.path)
		if err != nil {
			return nil, err
		}
		if size += len(text); size > source.MaxTree {
			return nil, fmt.Errorf("it has over %d MiB of Go files", source.MaxTree>>20)
		}
		files[s.name] = text
	}
	return files, nil
}

// Replaces reports whether f is certainly a later try than old, from another
// copy of the workspace.
func (f *Folder) Replaces(old *Folder) bool {
	if f.version.of == old.version.of && f.version.n != old.version.n && min(f.version.n, old.version.n) > 0 {
		return f.version.n > old.version.n
	}
	if f.stray || old.stray || f.Home == old.Home {
		return false
	}
	first, last, zoned := f.saved()
	_, oldLast, oldZoned := old.saved()
	margin := 2 * time.Second // a zip keeps only even seconds
	// Copying or cloning a folder gives all its files the time of that moment.
	if oldLast.IsZero() || f.nest == 0 && last.Sub(first) <= margin {
		return false
	}
	if zoned != oldZoned {
		margin = 14 * time.Hour
	}
	return last.Sub(oldLast) > margin
}

// saved returns when f's Go files were saved, and whether the time zone is known.
func (f *Folder) saved() (first, last time.Time, zoned bool) {
	for _, s := range f.code {
		info, err := fs.Stat(s.fsys, s.path)
		if err != nil || info.ModTime().Year() <= 1980 { // the earliest that a zip can say
			return time.Time{}, time.Time{}, false
		}
		if t := info.ModTime(); first.IsZero() || t.Before(first) {
			first = t
		}
		if t := info.ModTime(); t.After(last) {
			last = t
		}
		header, packed := info.Sys().(*zip.FileHeader)
		zoned = !packed || header.Modified.Location() != time.UTC // as archive/zip tells it
	}
	return first, last, zoned
}
