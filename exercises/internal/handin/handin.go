// Package handin packs a learner's work into the zip file that a teacher
// grades, in the format that docs/grading.md describes. It uses no disk.
package handin

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// Folder is the one folder that a hand-in unpacks to.
const Folder = "workspace"

// MaxSize is how many bytes the files of a hand-in may have in all. The whole
// course, done, has a tenth of that.
const MaxSize = 32 << 20

const progress = ".blockfall/progress.json"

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
// holds Go code, and the progress file. names are the learner's and then their
// partners'. A zip that is only a copy for the learner needs none.
func Zip(ws fs.FS, names []string) (File, error) {
	if err := CheckNames(names); err != nil {
		return File{}, err
	}
	f, files, err := choose(ws)
	if err != nil {
		return File{}, err
	}
	if err := checkSize(ws, files); err != nil {
		return File{}, err
	}
	f.Data, err = pack(ws, files, manifestFor(names))
	return f, err
}

// choose returns a hand-in with no data yet, and the files that go in it.
func choose(ws fs.FS) (f File, files []string, err error) {
	entries, err := fs.ReadDir(ws, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return File{}, nil, err
	}
	for _, entry := range entries {
		if Support(entry.Name()) || entry.Name()[0] == '.' {
			continue
		}
		taken, left, err := list(ws, entry.Name())
		if err != nil {
			return File{}, nil, err
		}
		code, _ := source.Read(ws, entry.Name()) // a check reports an error
		for _, name := range code.Names() {
			name = path.Join(entry.Name(), name)
			if entry.IsDir() && !slices.Contains(taken, name) {
				taken = append(taken, name) // it is hidden, but embedded
			}
		}
		if slices.ContainsFunc(taken, isGo) {
			files = append(files, taken...)
			f.Work = append(f.Work, entry.Name())
			f.LeftOut = append(f.LeftOut, left...)
		}
	}
	if len(files) == 0 {
		return File{}, nil, errors.New("there is no work to hand in yet")
	}
	if _, err := fs.Stat(ws, progress); err == nil {
		files = append(files, progress)
	}
	return f, files, nil
}

// checkSize refuses files that are over MaxSize in all, before any is packed.
func checkSize(ws fs.FS, files []string) error {
	var total int64
	sizes, largest := map[string]int64{}, ""
	for _, name := range files {
		info, err := fs.Stat(ws, name)
		if err != nil {
			return err
		}
		folder, _, _ := strings.Cut(name, "/")
		total += info.Size()
		sizes[folder] += info.Size()
		if sizes[folder] > sizes[largest] {
			largest = folder
		}
	}
	if total > MaxSize {
		return fmt.Errorf("your work has %d MiB, and a hand-in can have %d MiB.\nThe largest folder is %s. Move out the files that your code does not need",
			(total+1<<20-1)>>20, MaxSize>>20, largest)
	}
	return nil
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

// pack returns a zip of the files, with their times, and of the manifest.
func pack(ws fs.FS, files []string, manifest []byte) ([]byte, error) {
	var out bytes.Buffer
	var saved time.Time
	w := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		f, _ := w.CreateHeader(&zip.FileHeader{Name: Folder + "/" + name, Method: zip.Deflate, Modified: saved})
		f.Write(data) // a Buffer has no errors
	}
	for _, name := range files {
		data, err := fs.ReadFile(ws, name)
		info, statErr := fs.Stat(ws, name)
		if err = cmp.Or(err, statErr); err != nil {
			return nil, err
		}
		saved = info.ModTime()
		add(name, data)
	}
	add(manifestFile, manifest)
	err := w.Close()
	return out.Bytes(), err
}

// Is reports whether data is a hand-in.
func Is(data []byte) bool {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(r.File, func(f *zip.File) bool { return f.Name == Folder+"/"+manifestFile })
}

// Find returns the hand-ins at the top of a folder, and the older ones that they replaced.
func Find(dir fs.FS) (found []string) {
	for _, pattern := range []string{"*.zip", disk.Backups + "/*/*.zip"} {
		names, _ := fs.Glob(dir, pattern) // only a bad pattern is an error
		for _, name := range names {
			if data, err := fs.ReadFile(dir, name); err == nil && Is(data) {
				found = append(found, name)
			}
		}
	}
	return found
}
