package workspace

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

const (
	version      = 1 // of the workspace's layout and of its progress file
	progressFile = "progress.json"
)

// Progress is what the runner remembers. Losing it loses no code.
type Progress struct {
	Version int               `json:"version"`
	Current string            `json:"current"` // the ID that a command uses when it is given none
	Passed  map[string]string `json:"passed"`  // by ID, the fingerprint of the files that passed
	Hints   map[string]uint   `json:"hints"`   // by ID, how many have been shown; for a turn, by ID, a space and a name

	Handed map[string]course.Handout `json:"handed,omitempty"` // by ID, what the folder began with
}

// The statuses of an item.
const (
	New     = "new"
	Started = "started"
	Passed  = "passed"
)

var (
	errNewer   = errors.New("a newer version of the course made this workspace")
	errDamaged = errors.New("damaged")
)

// Status returns New, Started or Passed. A pass lasts until the files change.
func (w Workspace) Status(p Progress, it *course.Item) string {
	if !w.Started(it) {
		return New
	}
	if p.Passed[it.ID] != "" {
		if files, err := w.Read(it); err == nil && files.Fingerprint() == p.Passed[it.ID] {
			return Passed
		}
	}
	return Started
}

// Progress reads the progress file, and replaces it if it is damaged.
func (w Workspace) Progress(ctx context.Context) (Progress, error) {
	p, err := w.load()
	if errors.Is(err, errDamaged) {
		err = w.Update(ctx, func(*Progress) {})
	}
	return p, err
}

// Current returns Progress.Current, or nothing if that cannot be read.
func (w Workspace) Current() string {
	p, _ := w.load()
	return p.Current
}

// Update changes the progress file.
func (w Workspace) Update(ctx context.Context, change func(*Progress)) error {
	return w.locked(ctx, func() error {
		p, err := w.load()
		if errors.Is(err, errDamaged) {
			var backup string
			if backup, err = w.exchange("progress", filepath.Join(w.Dir, private), nil, []string{progressFile}); err == nil {
				w.notify("Your progress file was damaged, so there is a new one. Your code is safe:\ncheck it again to get your passes back. The old file is in\n%s.", backup)
			}
		}
		if err != nil {
			return err
		}
		change(&p)
		return w.save(p)
	})
}

func (w Workspace) progressPath() string { return filepath.Join(w.Dir, private, progressFile) }

// load returns a Progress that is ready to use, even with an error.
func (w Workspace) load() (Progress, error) {
	var data []byte
	err := disk.Patiently(func() (err error) {
		data, err = os.ReadFile(w.progressPath())
		return err
	})
	p := Progress{}
	if err == nil {
		p, err = parseProgress(data)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if errors.Is(err, errNewer) {
		err = fmt.Errorf("%s: %w: update the course, or choose another folder with -dir", w.Dir, err)
	}
	if p.Passed == nil {
		p.Passed = map[string]string{}
	}
	if p.Hints == nil {
		p.Hints = map[string]uint{}
	}
	if p.Handed == nil {
		p.Handed = map[string]course.Handout{}
	}
	return p, err
}

// ReadProgress returns the progress of the workspace that is dir in fsys, as
// far as it can be read.
func ReadProgress(fsys fs.FS, dir string) Progress {
	data, _ := fs.ReadFile(fsys, path.Join(dir, private, progressFile)) // there need be none
	p, _ := parseProgress(data)
	return p
}

func parseProgress(data []byte) (Progress, error) {
	var p Progress
	// A later version may give a field another type. Unmarshal then reports
	// that, but still fills in the version.
	err := json.Unmarshal([]byte(source.Text(data)), &p)
	switch {
	case p.Version > version:
		return Progress{}, errNewer
	case err != nil || p.Version < 1:
		return Progress{}, errDamaged
	}
	return p, nil
}

func (w Workspace) save(p Progress) error {
	p.Version = version
	return disk.WriteJSON(w.progressPath(), p)
}
