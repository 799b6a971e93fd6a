package download

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/workspace"
)

// This file reads the two kinds of work that are certain: a workspace, and one
// exercise's files where the teacher has named the exercise.

const maxFolders = 300 // in one workspace

var (
	// leadingID matches "6.2", "06-clear-lines" and "6.2-touching-rows (1)", but not "6_2" or "2026".
	leadingID   = regexp.MustCompile(`^0?([1-9]\d?(?:\.\d\d?)?)(?:$|[-_,. ]+(?:$|[^-_,. \d])|[^-_,. \d])`)
	mainPackage = regexp.MustCompile(`(?m)^package main\b`)
	anyPackage  = regexp.MustCompile(`(?m)^package \w`)
)

// itemOf returns the item whose ID begins a folder's name, or nil.
func (f *finder) itemOf(name string) *course.Item {
	m := leadingID.FindStringSubmatch(name)
	for _, it := range f.Items {
		if strings.HasPrefix(name, it.Folder) || m != nil && m[1] == it.ID {
			return it
		}
	}
	return nil
}

// isItemFolder reports whether s is an item's folder, outside a workspace. One
// that has no Go file of its own may be a week's, or a learner's.
func (f *finder) isItemFolder(s spot) bool {
	if label, _, _ := readLabel(s.name); !s.mode.IsDir() || label.System != "" || f.itemOf(s.name) == nil {
		return false
	}
	children, _ := s.children() // if it cannot be read, the search says so
	return slices.ContainsFunc(readLabels(children), func(child spot) bool { return child.isGo() && !child.labelled })
}

// workspace reads the items' folders among children. whole says that s is a
// workspace, so that all else in it is the same learner's too.
func (f *finder) workspace(s spot, children []spot, whole bool) []*HandIn {
	fsys, done, err := s.root()
	if err != nil {
		return s.refused(err)
	}
	defer done()
	manifest, err := handin.ReadManifest(fsys, ".")
	if err != nil {
		return s.refused(err)
	}
	h := s.handIn()
	for _, name := range manifest.Names() {
		h.Names = append(h.Names, plain.Line(name))
	}
	if len(children) > maxFolders {
		h.Problem = Problem{fmt.Sprintf("its workspace holds over %d files and folders", maxFolders), AskForZip}
		return []*HandIn{h}
	}
	var progress workspace.Progress
	if info, err := fs.Stat(fsys, ".blockfall/progress.json"); err == nil && info.Mode().IsRegular() && info.Size() <= source.MaxFile {
		progress = workspace.ReadProgress(fsys, ".")
	}
	for _, child := range children {
		it := f.itemOf(child.name)
		switch {
		case whole && it != nil && (!child.mode.IsRegular() || child.name == it.Folder) || f.isItemFolder(child):
			files, err := readFolder(fsys, child)
			if err == nil && !whole {
				files = overStarter(it, files)
			}
			folder := f.newFolder(it, child.name, files, err)
			folder.Handed = progress.Handed[it.ID]
			h.Folders = append(h.Folders, folder)
		case whole && !handin.Support(child.name) && mayBeWork(fsys, child):
			h.Unclear = append(h.Unclear, plain.Line(child.name))
		}
	}
	return []*HandIn{h}
}

func readFolder(fsys fs.FS, s spot) (source.Files, error) {
	if !s.mode.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", s.name)
	}
	return source.ReadImported(fsys, s.name)
}

// mayBeWork reports whether something at the top of a workspace holds a program.
func mayBeWork(fsys fs.FS, s spot) bool {
	if !s.mode.IsDir() {
		return s.isGo()
	}
	files, err := source.Read(fsys, s.name)
	return err != nil || isProgram(files)
}

// isProgram reports whether files may be a game, and not a package that one imports.
func isProgram(files source.Files) bool {
	for name, text := range files {
		if path.Ext(name) == ".go" && (mainPackage.MatchString(text) || !anyPackage.MatchString(text)) {
			return true
		}
	}
	return false
}

func (f *finder) newFolder(it *course.Item, name string, files source.Files, err error) Folder {
	folder := Folder{Item: it, Name: plain.Line(name)}
	if err != nil {
		folder.Problem = Problem{Fact: plain.Line(archive.Plain(err).Error())}
		return folder
	}
	folder.Files = source.Files{}
	for name, text := range files {
		if _, known := f.texts[text]; !known {
			f.texts[text] = text
		}
		folder.Files[name] = f.texts[text]
	}
	return folder
}

// looseFiles reads Go files that are in no item's folder. s is their folder, or the first of them.
func (f *finder) looseFiles(s spot, code []spot) []*HandIn {
	files, err := readLoose(s, code)
	if err != nil {
		return s.refused(err)
	}
	top := files.In(".")
	if !isProgram(top) && s.depth > 0 && !s.labelled {
		return nil // a package that the learner's code may import
	}
	h := s.handIn()
	refuse := func(fact, advice string) []*HandIn {
		h.Problem = Problem{plain.Line(plain.List(top.Names()) + ": " + fact), advice}
		return []*HandIn{h}
	}
	it := f.Only
	if named := f.itemOf(s.name); named != nil && strings.HasPrefix(s.name, named.Folder) {
		it = named // the item's folder itself was handed in
	}
	if it == nil {
		return refuse("nothing says which lesson or exercise this is", "name it alone after -only, or "+AskForZip)
	}

	foreign := foreignFiles(it, top)
	renamed := len(top) == 1 && len(foreign) == 1 && len(it.Open) == 1
	if renamed {
		files = source.Files{it.Open[0]: top[foreign[0]]}
	} else if len(foreign) > 0 {
		return refuse(fmt.Sprintf("this may not be %s, which has no %s", it.ID, foreign[0]), AskForZip)
	}
	folder := f.newFolder(it, s.name, overStarter(it, files), nil)
	folder.Renamed = renamed
	h.Folders = []Folder{folder}
	return []*HandIn{h}
}

func readLoose(s spot, code []spot) (source.Files, error) {
	if s.mode.IsDir() && len(code) > 1 { // a whole program, which may have packages
		fsys, done, err := s.root()
		if err != nil {
			return nil, err
		}
		defer done()
		return source.Read(fsys, ".")
	}
	files, size := source.Files{}, 0
	for _, file := range code {
		text, err := file.text()
		if err != nil {
			return nil, err
		}
		if size += len(text); size > source.MaxTree {
			return nil, fmt.Errorf("it has over %d MiB of Go files", source.MaxTree>>20)
		}
		if old, twice := files[file.name]; twice && old != text {
			return nil, errors.New("there are two files of this name")
		}
		files[file.name] = text
	}
	return files, nil
}

// foreignFiles returns the names of the Go files that the item's folder does not have.
// In a lesson or a program the learner names the files, but for the tests.
func foreignFiles(it *course.Item, files source.Files) []string {
	content, err := it.Content()
	if err != nil {
		return nil // grading reports it
	}
	if it.Kind == course.Lesson || it.Kind == course.Program {
		files = files.Tests()
	}
	known := content.Given.With(content.Starter).With(content.Solution)
	return files.Where(func(name string) bool {
		_, has := known[name]
		return path.Ext(name) == ".go" && !has
	}).Names()
}

// overStarter completes an exercise of which only the changed files were handed in.
func overStarter(it *course.Item, files source.Files) source.Files {
	content, err := it.Content()
	_, hasMain := files["main.go"]
	if err != nil || it.Kind == course.Lesson || hasMain && len(files.Code()) > 1 {
		return files
	}
	return content.Starter.With(files)
}
