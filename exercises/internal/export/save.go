package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Save writes many files, and may be interrupted after any of them. So it first
// writes undoFile, and removes that last. While the file is there, Open takes
// the game as it was before, and the next Save writes everything again.
const undoFile = ".blockfall-export-undo.json"

// An undo is what undoFile holds.
type undo struct {
	Version int `json:"version"`
	// Before has the old text of each file of the game that is being written, and
	// of the marker. It is empty for a file that was not there.
	Before source.Files `json:"before"`
}

// readUndo returns the files as they were before an interrupted Save, or nil if there was none.
func readUndo(dir string) (source.Files, error) {
	path := filepath.Join(dir, undoFile)
	if !disk.Exists(path) {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var u undo
	err = json.Unmarshal(data, &u)
	if u.Version > version {
		return nil, fmt.Errorf("%s was exported by a newer course: use that one", dir)
	}
	_, hasMarker := u.Before[markerFile]
	outside := u.Before.Where(func(name string) bool { return !filepath.IsLocal(name) })
	if err != nil || u.Version < 1 || !hasMarker || len(outside) > 0 {
		return nil, fmt.Errorf("%s is damaged: export to a new folder", path)
	}
	return u.Before, nil
}

// Save writes what is new. It first copies any files that it will replace to
// a backup, and returns that folder.
func (e *Export) Save() (backup string, err error) {
	data, _ := json.MarshalIndent(e.marker, "", "  ") // strings and numbers cannot fail
	changed := e.files.Where(func(name string) bool { return e.files[name] != e.stored[name] })
	changed[markerFile] = string(data) + "\n"

	before := e.undone.With(nil)
	for name := range changed {
		if _, known := before[name]; !known {
			before[name] = e.stored[name]
		}
	}
	data, _ = json.Marshal(undo{version, before})
	if err := disk.WriteFile(filepath.Join(e.Dir, undoFile), data); err != nil {
		return "", err
	}

	var gone []string // an interrupted Save has added these, and they are not wanted now
	for name, text := range e.undone {
		if _, wanted := e.files.With(changed)[name]; text == "" && !wanted && disk.Exists(filepath.Join(e.Dir, name)) {
			gone = append(gone, name)
		}
	}
	if backup, err = write(e.Dir, e.support.With(changed), gone); err != nil {
		if backup != "" {
			err = fmt.Errorf("%w\nThe old files are in %s", err, backup)
		}
		return backup, fmt.Errorf("%w\nThe export is not finished. Fix that, and run the same command again", err)
	}
	return backup, disk.Remove(filepath.Join(e.Dir, undoFile))
}

// write is disk.Exchange, but quick for the hundreds of files that replace nothing.
func write(dir string, files source.Files, gone []string) (backup string, err error) {
	fresh, replacing := source.Files{}, source.Files{}
	for name, text := range files {
		old, err := os.ReadFile(filepath.Join(dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			fresh[name] = text
		} else if err != nil || string(old) != text {
			replacing[name] = text
		}
	}
	if err := fresh.Write(dir); err != nil {
		return "", err
	}
	return disk.Exchange(dir, replacing, gone, filepath.Join(dir, disk.Backups, "export"))
}
