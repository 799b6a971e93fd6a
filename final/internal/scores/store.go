package scores

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/blockfall/final/internal/files"
)

// version is the version of the file's format.
const version = 1

// contents is what the file holds.
type contents struct {
	Version int  `json:"version"`
	Scores  List `json:"scores"`
}

// errDamaged means that a file is not a list of scores, of any version.
var errDamaged = errors.New("is damaged")

// A Store is the high scores, and the file that they are kept in. Trouble with
// the file never stops a game: it adds a warning, and the list lives in memory.
type Store struct {
	List     List
	Warnings []string
	path     string // "" if there is no place for a file
}

// DefaultPath returns the file in the user's configuration folder, or "" if
// there is no such folder.
func DefaultPath() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "blockfall", "scores.json")
}

// Open reads the scores in the file at path, which need not exist yet.
// If path is "", the file is at DefaultPath.
func Open(path string) *Store {
	s := &Store{path: cmp.Or(path, DefaultPath())}
	if s.path == "" {
		return s
	}
	if target, err := filepath.EvalSymlinks(s.path); err == nil {
		s.path = target // replace the file, and not a link to it
	}
	var err error
	if s.List, err = read(s.path); errors.Is(err, errDamaged) {
		err = s.update(nil)
	}
	if err != nil {
		s.warn("high scores are not kept: %v", err)
	}
	return s
}

// Add ranks e. It returns e's place, or 0 if e is not among the best.
func (s *Store) Add(e Entry) (place int) {
	var list List
	err := s.update(func(saved List) List {
		list, place = saved.With(e) // another game may have added to the file
		return list
	})
	if err != nil {
		s.warn("high scores are not kept: %v", err)
		list, place = s.List.With(e)
	}
	s.List = list
	return place
}

// update reads the file, sets it aside if it is damaged, and writes what change
// makes of it, unless change is nil. No other game can come in between.
func (s *Store) update(change func(List) List) error {
	if s.path == "" {
		return errors.New("there is no configuration folder; name a file with -scores")
	}
	if _, err := read(s.path); err != nil && !errors.Is(err, errDamaged) {
		return err // before leaving a lock file next to something that is not ours
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	lock, err := files.Lock(s.path + ".lock")
	if err != nil {
		return err
	}
	defer lock.Close()

	list, err := read(s.path)
	if errors.Is(err, errDamaged) {
		aside := files.FreeName(s.path + ".damaged")
		if err = files.Rename(s.path, aside); err == nil {
			s.warn("%s was damaged, and is now %s", s.path, aside)
		}
	}
	if err != nil || change == nil {
		return err
	}
	data, err := json.MarshalIndent(contents{version, change(list)}, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(s.path, append(data, '\n'))
}

// read returns the scores in a file. A missing or empty file has none.
func read(path string) (List, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	data, err := files.Read(path)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	var c contents
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // some editors put this first
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // writing the file again would lose them
	err = decoder.Decode(&c)
	if c.Version > version { // it is set even if the other fields did not fit
		return nil, fmt.Errorf("%s is from a newer Blockfall, and is left alone", path)
	}
	if err != nil || c.Version != version || !json.Valid(data) {
		return nil, fmt.Errorf("%s %w", path, errDamaged)
	}
	return c.Scores, nil
}

// warn adds a warning, unless it has been given already.
func (s *Store) warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(s.Warnings, text) {
		s.Warnings = append(s.Warnings, text)
	}
}
