package member

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/check"
)

// NoteCheck keeps a verdict for the next round. It must be about the files that are there now.
func (m Member) NoteCheck(ctx context.Context, it *course.Item, v check.Verdict) error {
	p, err := m.Workspace.Progress(ctx)
	if err != nil {
		return err
	}
	report := classroom.Report{Item: it.ID, Hints: placeOf(p, it.ID).Hints}
	data, _ := json.Marshal(v) // it has only text, numbers and truth values
	if err := json.Unmarshal(data, &report.Verdict); err != nil {
		return err
	}
	return m.update(ctx, func(s *state) error {
		s.Checks = slices.DeleteFunc(s.Checks, func(r classroom.Report) bool { return r.Item == it.ID })
		s.Checks = append(s.Checks, report)
		return nil
	})
}

// NoteDoctor keeps the first problem that doctor found, or none, for the next round.
func (m Member) NoteDoctor(ctx context.Context, problem string) error {
	return m.update(ctx, func(s *state) error {
		s.Doctor = &classroom.Doctor{Problem: problem}
		return nil
	})
}

// NoteHand raises or lowers the learner's hand at the next round.
func (m Member) NoteHand(ctx context.Context, hand classroom.Hand) error {
	hand.Text = strings.ToValidUTF8(strings.TrimSpace(hand.Text), "?")
	if letters := utf8.RuneCountInString(hand.Text); letters > classroom.MaxText {
		return fmt.Errorf("your question has %d letters, and may have %d. Make it shorter: your teacher sees your code anyway", letters, classroom.MaxText)
	}
	return m.update(ctx, func(s *state) error {
		s.Hand = &hand
		return nil
	})
}

// A Change is something that the class has done to a folder on this computer.
type Change struct {
	Kind   Kind   `json:"kind"`
	Folder string `json:"folder"`
	Backup string `json:"backup,omitempty"` // its name in _backups; a displaced version is also in the teacher's
}

// A Kind is a kind of Change.
type Kind string

// The kinds of change. In the last two, both computers had changed the folder.
const (
	Brought   Kind = "brought"   // it is now the class's version, and nothing here was newer
	Replaced  Kind = "replaced"  // it is now the class's version, and this computer's is the backup
	Displaced Kind = "displaced" // it is as it was, and the other computer's version is the backup
)

func (s *state) tell(c Change) {
	if !slices.Contains(s.Changes, c) {
		s.Changes = append(s.Changes, c)
	}
}

// A Note is the teacher's latest comment or feedback.
type Note struct {
	ID    string `json:"id"`
	Text  string `json:"text"`            // safe to print in a terminal
	Seen  bool   `json:"seen,omitempty"`  // it has been on a page, where it stays until it is closed
	Shown bool   `json:"shown,omitempty"` // it need not be shown again
}

func (n *Note) hear(latest *classroom.Note) {
	if latest != nil && latest.ID != n.ID {
		*n = Note{ID: latest.ID, Text: fit(latest.Text, 100_000)}
	}
}

// A Status is how the learner stands with the class, as far as this computer knows.
type Status struct {
	Saved    bool               `json:"saved"`              // the class has all the work
	Coming   bool               `json:"coming,omitempty"`   // the class has work that is yet to be fetched
	Trouble  *classroom.Refusal `json:"trouble,omitempty"`  // why the last request did not get through
	Problems []string           `json:"problems,omitempty"` // sentences about work that the class will not take
	HandUp   bool               `json:"handUp"`             // or will be at the next round
	HandSent bool               `json:"handSent"`
	Paired   bool               `json:"paired"`
	Folders  []string           `json:"folders"` // those that the class has

	Changes  []Change `json:"changes,omitempty"` // of which the learner has not been told
	Comment  Note     `json:"comment"`
	Feedback Note     `json:"feedback"`
}

// Status compares the work as it is now with what the class is known to have.
func (m Member) Status(ctx context.Context) (Status, error) {
	s, err := m.load()
	if err != nil {
		return Status{}, err
	}
	status := Status{Saved: true, Trouble: s.Trouble, HandUp: s.HandUp, HandSent: s.Hand == nil, Paired: s.Paired}
	status.Changes, status.Comment, status.Feedback = s.Changes, s.Comment, s.Feedback
	if s.Hand != nil {
		status.HandUp = s.Hand.Up
	}
	folders, err := m.folders(ctx, &s)
	for _, f := range folders {
		if s.Versions[f.Folder] != "" {
			status.Folders = append(status.Folders, f.Folder)
		}
		isOld := f.version == "" || s.need(f) == fetch && f.version == s.Folders[f.Folder].Base
		if f.version != s.Versions[f.Folder] && !isOld {
			status.Saved = false
		}
		status.Coming = status.Coming || s.need(f) == fetch
		if s.need(f) == stuck {
			status.Problems = append(status.Problems, s.refusal(f.Folder, f))
		}
		for _, name := range f.leftOut {
			if path.Ext(name) == ".go" && !strings.HasPrefix(path.Base(name), ".") {
				status.Saved = false
				status.Problems = append(status.Problems, fmt.Sprintf("The class cannot keep %q, for its name, its size or its kind.", f.Folder+"/"+name))
			}
		}
	}
	return status, err
}

// Shown notes that the learner has been shown these changes, and the notes with these IDs.
func (m Member) Shown(ctx context.Context, changes []Change, notes ...string) error {
	return m.update(ctx, func(s *state) error {
		s.Changes = slices.DeleteFunc(s.Changes, func(c Change) bool { return slices.Contains(changes, c) })
		for _, note := range []*Note{&s.Comment, &s.Feedback} {
			note.Shown = note.Shown || note.ID != "" && slices.Contains(notes, note.ID)
		}
		return nil
	})
}

// Seen notes that the notes with these IDs are on the learner's screen. The next round tells the class.
func (m Member) Seen(ctx context.Context, notes ...string) error {
	return m.update(ctx, func(s *state) error {
		for _, note := range []*Note{&s.Comment, &s.Feedback} {
			note.Seen = note.Seen || note.ID != "" && slices.Contains(notes, note.ID)
		}
		return nil
	})
}
