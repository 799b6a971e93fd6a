// Package folder keeps a class on the disk, in the format that docs/class.md
// describes. Whatever it has said is saved survives a kill and a full disk.
package folder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
)

const lockFile = ".lock"

// A Class is an open folder. No other server can open it until it is closed.
type Class struct {
	dir   string
	items []*course.Item
	lock  *os.File

	mu       sync.Mutex // guards the rest
	settings Settings
	seats    []Seat
}

// Settings is the text of class.json. With its ports and its secret, the
// teacher's open page finds a server that has been started again.
type Settings struct {
	Version     int    `json:"version"`
	Secret      string `json:"secret,omitempty"`
	TeacherPort int    `json:"teacherPort,omitempty"`
	PlayPort    int    `json:"playPort,omitempty"`
}

// A Seat is a row of codes.csv.
type Seat struct {
	*Learner
	Code string
}

// Open opens the class in dir, which may be new or empty. items is the whole course.
func Open(dir string, items []*course.Item) (*Class, error) {
	if err := checkIsClass(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil { // other accounts cannot look in
		return nil, err
	}
	lock, err := os.OpenFile(filepath.Join(dir, lockFile), os.O_CREATE|os.O_RDWR, 0o666)
	if err != nil {
		return nil, err
	}
	if disk.HeldElsewhere(lock) {
		lock.Close()
		return nil, fmt.Errorf("another server has the class in %s. Use that one, or stop it with Ctrl-C", dir)
	}
	c := &Class{dir: dir, items: items, lock: lock}
	if err = c.readSettings(); err == nil {
		err = c.Refresh()
	}
	if err != nil {
		lock.Close()
		return nil, err
	}
	return c, nil
}

// checkIsClass refuses a folder that is in use for something else.
func checkIsClass(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || disk.Exists(filepath.Join(dir, classroom.ClassFile)) {
		return nil
	}
	for _, entry := range entries {
		if entry.IsDir() && entry.Name()[0] != '.' {
			return fmt.Errorf("%s is not a class, and holds other folders, such as %q. Name a new folder", dir, entry.Name())
		}
	}
	return err
}

// Close lets another server have the folder.
func (c *Class) Close() error { return c.lock.Close() }

func (c *Class) readSettings() error {
	path := filepath.Join(c.dir, classroom.ClassFile)
	err := readJSON(path, &c.settings) // a later version may give the other fields other types
	switch {
	case c.settings.Version > classroom.FolderVersion:
		return fmt.Errorf("a newer version of the course made the class in %s: update the course", c.dir)
	case errors.Is(err, fs.ErrNotExist):
		return c.SetSettings(Settings{})
	case err != nil:
		return fmt.Errorf(`%w. Make its text {"version": %d}`, err, classroom.FolderVersion)
	}
	return nil
}

// Settings returns what class.json says.
func (c *Class) Settings() Settings {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.settings
}

// SetSettings changes class.json.
func (c *Class) SetSettings(s Settings) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.Version = classroom.FolderVersion
	if s == c.settings {
		return nil // so a server starts on a full disk too
	}
	c.settings = s
	return disk.WriteJSON(filepath.Join(c.dir, classroom.ClassFile), s)
}

// Seats returns the learners, in the order of codes.csv.
func (c *Class) Seats() []Seat {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.seats // it is replaced, and never changed
}

// Refresh takes in what the teacher has changed in codes.csv. If that cannot be
// used, the class stays as it was.
func (c *Class) Refresh() error { return c.change(func(*codes) error { return nil }) }

// Add gives a code to each of names that the class lacks, and returns those.
func (c *Class) Add(names []string) (added []string, err error) {
	err = c.change(func(table *codes) error {
		for _, name := range names {
			if table.find(name) < 0 {
				table.add(name)
				added = append(added, name)
			}
		}
		return nil
	})
	return added, err
}

// NewCode gives a learner another code. The old one stops working at once.
func (c *Class) NewCode(l *Learner) error {
	return c.change(func(table *codes) error {
		row := table.find(l.Name)
		if row < 0 {
			return fmt.Errorf("%s is no longer in %s", l.Name, classroom.CodesFile)
		}
		table.rows[row][table.code] = newCode()
		return nil
	})
}

// change reads codes.csv, lets edit change it, and makes the class what it then says.
func (c *Class) change(edit func(*codes) error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	path := filepath.Join(c.dir, classroom.CodesFile)
	table, err := readCodes(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	before := table.bytes()
	if err := c.checkRenamed(table); err != nil {
		return err
	}
	if err := edit(table); err != nil {
		return err
	}
	table.fill()
	if len(table.rows) > MaxLearners {
		return fmt.Errorf("a class can have at most %d learners", MaxLearners)
	}
	seats, err := c.seat(table)
	if err != nil {
		return err
	}
	if after := table.bytes(); !slices.Equal(before, after) {
		if err := disk.WriteFile(path, after); err != nil {
			return fmt.Errorf("%w. If a spreadsheet has %s open, close it", err, classroom.CodesFile)
		}
	}
	c.seats = seats
	return nil
}

// seat opens the learners of a table. Those that are open already stay so.
func (c *Class) seat(table *codes) ([]Seat, error) {
	open := map[string]*Learner{}
	for _, s := range c.seats {
		open[s.Name] = s.Learner
	}
	dirs := c.learnersFolders()
	var seats []Seat
	for i := range table.rows {
		name := table.nameAt(i)
		l := open[name]
		if l == nil || !disk.Exists(l.dir) {
			dir, found := dirs[key(name)]
			if !found {
				dir = folderName(name)
			}
			var err error
			if l, err = openLearner(filepath.Join(c.dir, dir), name, c.items); err != nil {
				return nil, err
			}
		}
		code, _ := classroom.ParseCode(table.rows[i][table.code]) // readCodes has checked it
		seats = append(seats, Seat{l, code})
	}
	return seats, nil
}

// learnersFolders returns the names of the learners' folders, by their keys.
func (c *Class) learnersFolders() map[string]string {
	dirs := map[string]string{}
	entries, _ := os.ReadDir(c.dir) // opening a learner says what is wrong
	for _, entry := range entries {
		if entry.IsDir() {
			dirs[key(entry.Name())] = entry.Name()
		}
	}
	return dirs
}

// checkRenamed refuses a table in which a name seems to have been corrected
// without its folder. That learner would otherwise find their work gone.
func (c *Class) checkRenamed(table *codes) error {
	dirs := c.learnersFolders()
	homeless := ""
	for i, row := range table.rows {
		name := table.nameAt(i)
		if _, found := dirs[key(name)]; !found && row[table.code] != "" {
			homeless = name
		}
		delete(dirs, key(name))
	}
	for _, dir := range dirs {
		if homeless != "" && disk.Exists(filepath.Join(c.dir, dir, classroom.LearnerFile)) {
			return fmt.Errorf("in %s, %q has no folder, and the folder %q has no row in %s.\nIf they are one learner, rename the folder to %q. If not, move it away",
				c.dir, homeless, dir, classroom.CodesFile, folderName(homeless))
		}
	}
	return nil
}

func readJSON(path string, value any) error {
	data, err := readFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged (%w)", path, err)
	}
	return nil
}

func readFile(path string) (data []byte, err error) {
	err = disk.Patiently(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}
