package member

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/workspace"
)

// ErrOtherLearner is the error for a workspace that has someone else's work from a class.
var ErrOtherLearner = errors.New("the work here belongs to another learner, or to another class, and they must leave first")

// ParseCode returns the code that the learner has typed, as a slip has it.
func ParseCode(typed string) (string, error) {
	code, ok := classroom.ParseCode(typed)
	if !ok {
		return "", errors.New("that is not a code. A code has nine letters and digits, such as k7m-x2p-9fd, and no vowel, 0 or 1. Look at your slip again")
	}
	return code, nil
}

// Join puts the workspace in a class. a is the answer to an empty request with
// the slip's code. The rounds that follow bring the work. A learner may join
// again, as when the code or the address has changed. mine is their word that
// work which was kept under another name, as in another class, is their own.
func (m Member) Join(ctx context.Context, slip Slip, a Answer, mine bool) error {
	r, refusal := a.reply(classroom.Request{})
	if refusal != nil {
		return refusal
	}
	if entries, _ := os.ReadDir(m.Workspace.Dir); !workspace.Is(m.Workspace.Dir) && slices.ContainsFunc(entries, os.DirEntry.IsDir) {
		return fmt.Errorf("%s is not a workspace, and the class would get the folders that are in it: choose another folder with -dir", m.Workspace.Dir)
	}
	if err := m.Workspace.Update(ctx, func(*workspace.Progress) {}); err != nil { // this makes a new workspace
		return err
	}
	release, err := m.Workspace.Hold(ctx, "class")
	if err != nil {
		return err
	}
	defer release()
	s, err := m.load()
	switch {
	case err == ErrNotJoined || err == errDamaged:
		if s, err = m.firstState(ctx, r.Learner, mine); err != nil {
			return err
		}
	case err != nil:
		return err
	case s.Learner != r.Learner:
		return ErrOtherLearner
	}
	s.Slip, s.Trouble = slip, nil
	s.hear(r)
	for name, record := range s.Folders {
		record.Refused, record.Why = "", "" // the class may have room now
		s.Folders[name] = record
	}
	if slices.Contains(m.Course.IDs(), r.Current) && len(s.Checks) == 0 {
		if err := m.Workspace.Update(ctx, func(p *workspace.Progress) { p.Current = r.Current }); err != nil {
			return err
		}
	}
	if err := m.save(s); err != nil {
		return err
	}
	os.Remove(m.Workspace.Private(leftFile)) // there need be neither
	os.Remove(m.Workspace.Private(keptFile))
	return nil
}
