package folder

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// A Learner is one learner's folder. Many goroutines may use it at once.
type Learner struct {
	ID   string // random
	Name string

	dir   string
	work  workspace
	items []*course.Item

	status atomic.Pointer[Status] // so that the board never waits for a save

	mu       sync.Mutex        // guards the files, changes to status, and the rest
	versions map[string]string // by folder; nil until the workspace has been read
	progress progress
	size     int64 // at least what the workspace takes
}

func openLearner(dir, name string, items []*course.Item) (*Learner, error) {
	l := &Learner{Name: name, dir: dir, work: workspace(filepath.Join(dir, classroom.Workspace)), items: items}
	if err := l.work.repair(); err != nil {
		return nil, err
	}
	var s Status
	err := readJSON(filepath.Join(dir, classroom.LearnerFile), &s)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w. You can delete it: it holds none of the learner's work", err)
	}
	if s.ID == "" {
		s.ID = rand.Text()
	}
	l.ID = s.ID
	if s.Name != name {
		s.Name = name
		return l, l.store(s)
	}
	l.status.Store(&s)
	return l, nil
}

// Status returns what the learner has last said of themselves.
func (l *Learner) Status() Status { return *l.status.Load() }

func (l *Learner) store(s Status) error {
	if err := disk.WriteJSON(filepath.Join(l.dir, classroom.LearnerFile), s); err != nil {
		return err
	}
	l.status.Store(&s)
	return nil
}

// MaxComment is the number of letters in the longest comment.
const MaxComment = 2000

// Comment lowers the learner's hand. A text that is not empty replaces the last comment.
// Any partner gets the same, since a pair's computer has only one of their codes.
func (l *Learner) Comment(text string, partner *Learner) error {
	if utf8.RuneCountInString(text) > MaxComment {
		return fmt.Errorf("a comment can have at most %d letters", MaxComment)
	}
	note := classroom.Note{ID: rand.Text(), Text: short(text, MaxComment)}
	if err := l.setComment(note); err != nil || partner == nil {
		return err
	}
	return partner.setComment(note)
}

func (l *Learner) setComment(note classroom.Note) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.Status()
	s.Raised, s.Question = time.Time{}, ""
	if note.Text != "" {
		s.Comment, s.CommentSeen = note, false
	}
	return l.store(s)
}

// Folders returns the names of the folders that the learner has saved, sorted.
func (l *Learner) Folders() ([]string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.work.folders()
}

// Files returns the files of one of the Folders. Any other has none.
func (l *Learner) Files(folder string) (map[string][]byte, error) {
	if !classroom.ValidFolder(folder) {
		return nil, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.work.read(folder)
}

// Work returns one of the Folders, with its progress.
func (l *Learner) Work(folder string) (classroom.Work, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.load(); err != nil {
		return classroom.Work{}, err
	}
	return l.fetch(folder)
}

// Code returns the Go files among files, as text that JSON can hold.
func Code(files map[string][]byte) source.Files {
	code := source.Files{}
	for name, data := range files {
		if path.Ext(name) == ".go" {
			code[name] = strings.ToValidUTF8(source.Text(data), "\ufffd")
		}
	}
	return code
}

// item returns the first item that is wanted, or nil.
func (l *Learner) item(wanted func(*course.Item) bool) *course.Item {
	if i := slices.IndexFunc(l.items, wanted); i >= 0 {
		return l.items[i]
	}
	return nil
}
