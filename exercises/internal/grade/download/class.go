package download

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// inClass returns the hand-ins in a folder that a class's server keeps: the whole
// class's, or one learner's. It reports false for any other folder.
func (f *finder) inClass(s spot, children []spot) (found []*HandIn, is bool) {
	if s.label.System != "" { // it is a learner's upload, whatever it holds
		return nil, false
	}
	var class struct{ Version int }
	if s.readJSON(classroom.ClassFile, &class) == nil && class.Version > classroom.FolderVersion {
		return s.refused(errors.New("a newer version of the course made this class: update the course")), true
	}
	var learner struct {
		ID, Name string
		Partners []string
	}
	if s.readJSON(classroom.LearnerFile, &learner) != nil || learner.Name == "" {
		return nil, false
	}

	// A folder's new name reaches its learner's file only when the server next runs.
	folder := strings.TrimPrefix(s.name, classroom.FolderPrefix)
	if plain.Fold(folder) != plain.Fold(strings.TrimPrefix(learner.Name, classroom.FolderPrefix)) && s.readJSON("../"+classroom.ClassFile, &class) == nil {
		learner.Name = folder
	}

	h := s.handIn()
	h.Absent = true
	found = []*HandIn{h}
	for _, child := range children {
		if child.name != classroom.Workspace {
			continue
		}
		if folders, err := child.children(); err != nil {
			found = child.refused(fmt.Errorf("it cannot be read: %w", err))
		} else if len(folders) > 0 {
			found = f.workspace(child, folders, true)
			found[0].Earlier = f.lastPasses(child)
		}
	}
	for _, h := range found {
		h.Names = []string{plain.Line(learner.Name)}
		h.Trail = h.Names
		h.Seat, h.SeatID, h.Partners = s.shown, learner.ID, learner.Partners
	}
	return found, true
}

// lastPasses returns the backups that the class has made of passes in the workspace s.
// No mark depends on them, so it leaves out any that cannot be read.
func (f *finder) lastPasses(s spot) (folders []Folder) {
	fsys, done, err := s.root()
	if err != nil {
		return nil
	}
	defer done()
	backups, _ := fs.ReadDir(fsys, disk.Backups)
	for _, backup := range backups[:min(len(backups), maxFolders)] {
		it := f.itemOf(backup.Name())
		if it == nil || !backup.IsDir() || !strings.HasSuffix(backup.Name(), classroom.PassedEnding) {
			continue
		}
		name := path.Join(disk.Backups, backup.Name())
		if files, err := source.Read(fsys, name); err == nil {
			folders = append(folders, f.newFolder(it, name, files, nil))
		}
	}
	return folders
}

// readJSON decodes a file in the folder s.
func (s spot) readJSON(name string, value any) error {
	name = path.Join(s.path, name)
	if info, err := fs.Stat(s.fsys, name); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait
		return fs.ErrNotExist
	}
	file, err := s.fsys.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return json.NewDecoder(io.LimitReader(file, source.MaxFile)).Decode(value)
}
