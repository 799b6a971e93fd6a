package folder

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
)

// A workspace is the path of the class's copy of a learner's work.
type workspace string

const (
	private = ".blockfall"

	// A folder has this ending while a new one takes its place. No learner's name
	// for a folder can have it, and grade takes such a folder as a try at its item.
	oldEnding = "~0"

	// block is counted for each file and folder, so that empty ones cannot fill the disk.
	block = 4096
)

func (ws workspace) path(names ...string) string {
	return filepath.Join(string(ws), filepath.Join(names...))
}

// folders returns the names of the learner's folders.
func (ws workspace) folders() ([]string, error) {
	entries, err := os.ReadDir(string(ws))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if entry.IsDir() && classroom.ValidFolder(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// read returns the files of a folder, which are none if it is missing. It passes
// over what a learner cannot have saved, such as a program built there.
func (ws workspace) read(folder string) (map[string][]byte, error) {
	files := map[string][]byte{}
	if !disk.Exists(ws.path(folder)) {
		return files, nil
	}
	return files, fs.WalkDir(os.DirFS(ws.path(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !classroom.ValidPath(name) {
			return err
		}
		if info, err := entry.Info(); err != nil || info.Size() > classroom.MaxFile {
			return err
		}
		files[name], err = readFile(ws.path(folder, name))
		return err
	})
}

// write puts files in the place of old, which the folder has now. Wherever it is
// stopped, the folder is the one or the other after repair, and never a mixture.
func (ws workspace) write(folder string, old, files map[string][]byte) error {
	changed := maps.Clone(files)
	maps.DeleteFunc(changed, func(name string, data []byte) bool {
		was, found := old[name]
		return found && bytes.Equal(was, data)
	})
	sameNames := maps.EqualFunc(old, files, func(_, _ []byte) bool { return true })
	if !sameNames || len(changed) > 1 {
		return ws.replace(folder, files)
	}
	for name, data := range changed { // the usual save, for which one rename is enough
		return disk.WriteFile(ws.path(folder, name), data)
	}
	return nil
}

// replace writes a whole folder beside the old one, and then swaps them.
func (ws workspace) replace(folder string, files map[string][]byte) error {
	draft, target, old := ws.path(private, "draft"), ws.path(folder), ws.path(folder+oldEnding)
	if err := errors.Join(os.RemoveAll(draft), os.RemoveAll(old)); err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	for name, data := range files {
		if err := disk.WriteFile(filepath.Join(draft, name), data); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	if err := disk.Rename(target, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := disk.Rename(draft, target); err != nil {
		return errors.Join(err, ws.repair())
	}
	os.RemoveAll(old) // if this fails, repair tries again
	return nil
}

// repair undoes or finishes a replace that was stopped half-way.
func (ws workspace) repair() error {
	entries, _ := os.ReadDir(string(ws)) // there need be no workspace yet
	for _, entry := range entries {
		folder, isOld := strings.CutSuffix(entry.Name(), oldEnding)
		if !isOld {
			continue
		}
		if disk.Exists(ws.path(folder)) {
			os.RemoveAll(ws.path(entry.Name())) // it does no harm if it stays
		} else if err := disk.Rename(ws.path(entry.Name()), ws.path(folder)); err != nil {
			return err
		}
	}
	return nil
}

// measure returns how much of the disk the workspace takes, backups included.
func (ws workspace) measure() (size int64) {
	filepath.WalkDir(string(ws), func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // what cannot be read counts for nothing
		}
		size += block
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			size += info.Size()
		}
		return nil
	})
	return size
}

// sizeOf returns what a folder of these files adds to measure.
func sizeOf(files map[string][]byte) (size int64) {
	dirs := map[string]bool{}
	for name, data := range files {
		size += block + int64(len(data))
		for dir := path.Dir(name); !dirs[dir]; dir = path.Dir(dir) {
			dirs[dir] = true
			size += block
		}
	}
	return size
}
