// Package handin packs a learner's work into the zip file that a teacher
// grades, in the format that docs/grading.md describes. It uses no disk.
package handin

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Folder is the one folder that a hand-in unpacks to.
const Folder = "workspace"

const (
	version  = 1
	manifest = ".blockfall/hand-in.json"
	progress = ".blockfall/progress.json"
)

// A File is a hand-in.
type File struct {
	Data    []byte
	Work    []string // the folders and Go files at the top of the workspace that it holds
	LeftOut []string // files in those folders that are too large, or are links
}

// Support reports whether the runner, and not the learner, keeps what has this
// name at the top of a workspace.
func Support(name string) bool {
	return slices.Contains([]string{"steps", "vendor", "lessons", disk.Backups}, name)
}

// Zip packs the workspace at the top of ws: each folder of the learner's that
// holds Go code, and the progress file.
func Zip(ws fs.FS) (File, error) {
	entries, err := fs.ReadDir(ws, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return File{}, err
	}
	var f File
	var names []string
	for _, entry := range entries {
		if Support(entry.Name()) || entry.Name()[0] == '.' {
			continue
		}
		taken, left, err := list(ws, entry.Name())
		if err != nil {
			return File{}, err
		}
		code, _ := source.Read(ws, entry.Name()) // a check reports an error
		for _, name := range code.Names() {
			if name = path.Join(entry.Name(), name); entry.IsDir() && !slices.Contains(taken, name) {
				taken = append(taken, name) // it is hidden, but embedded
			}
		}
		if slices.ContainsFunc(taken, isGo) {
			names, f.Work, f.LeftOut = append(names, taken...), append(f.Work, entry.Name()), append(f.LeftOut, left...)
		}
	}
	if len(names) == 0 {
		return File{}, errors.New("there is no work to hand in yet")
	}
	if _, err := fs.Stat(ws, progress); err == nil {
		names = append(names, progress)
	}
	f.Data, err = pack(ws, names)
	return f, err
}

func isGo(name string) bool { return path.Ext(name) == ".go" }

// list returns the files at or below root that are packed, and those that cannot be.
func list(ws fs.FS, root string) (taken, left []string, err error) {
	err = fs.WalkDir(ws, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "vendor" || entry.Name() == disk.Backups):
			return fs.SkipDir
		case entry.IsDir() || entry.Name()[0] == '.' || path.Ext(name) == ".zip": // such as an earlier hand-in
			return nil
		}
		switch info, err := fs.Stat(ws, name); {
		case err == nil && info.Mode().IsRegular() && info.Size() <= source.MaxFile: // every built program is larger
			taken = append(taken, name)
		case isGo(name):
			return fmt.Errorf("%s is not an ordinary file of at most %d MiB", name, source.MaxFile>>20)
		default:
			left = append(left, name)
		}
		return nil
	})
	return taken, left, err
}

// pack keeps each file's time, by which a teacher's grade tells the newer of two copies.
func pack(ws fs.FS, names []string) ([]byte, error) {
	var out bytes.Buffer
	var saved time.Time
	w := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		f, _ := w.CreateHeader(&zip.FileHeader{Name: Folder + "/" + name, Method: zip.Deflate, Modified: saved})
		f.Write(data) // a Buffer has no errors
	}
	for _, name := range names {
		data, err := fs.ReadFile(ws, name)
		info, statErr := fs.Stat(ws, name)
		if err = cmp.Or(err, statErr); err != nil {
			return nil, err
		}
		saved = info.ModTime()
		add(name, data)
	}
	add(manifest, fmt.Appendf(nil, "{\"version\": %d}\n", version))
	err := w.Close()
	return out.Bytes(), err
}

// Is reports whether data is a hand-in.
func Is(data []byte) bool {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(r.File, func(f *zip.File) bool { return f.Name == Folder+"/"+manifest })
}

// Newer reports whether the workspace in dir was handed in by a later version
// of the course, in a format that this one does not know.
func Newer(fsys fs.FS, dir string) bool {
	f, err := fsys.Open(path.Join(dir, manifest))
	if err != nil {
		return false
	}
	defer f.Close()
	var m struct{ Version int }
	return json.NewDecoder(io.LimitReader(f, source.MaxFile)).Decode(&m) == nil && m.Version > version
}
