package member

import (
	"context"
	"errors"

	"example.com/blockfall/exercises/course/disk"
)

// ErrKept is the error for a workspace in which someone else has kept their work with Stop.
var ErrKept = errors.New("the work here was kept by another learner, or from another class, so you have not joined")

// Stop takes the workspace out of its class, and leaves the work where it is.
// It forgets the code, but not whose the work is, or what the class has of it.
func (m Member) Stop(ctx context.Context) error {
	if m.Left() {
		return disk.Remove(m.Workspace.Private(leftFile))
	}
	if !m.Joined() {
		return ErrNotJoined
	}
	release, err := m.Workspace.Hold(ctx, "class")
	if err != nil {
		return err
	}
	defer release()
	s, _ := m.load() // if it cannot be read, whoever joins must say that the work is theirs
	kept := state{Version: stateVersion, Learner: s.Learner, Folders: s.Folders}
	if err := disk.WriteJSON(m.Workspace.Private(keptFile), kept); err != nil {
		return err
	}
	return disk.Remove(m.Workspace.Private(stateFile))
}

// firstState returns the state with which a learner joins in a workspace that is in no class.
func (m Member) firstState(ctx context.Context, learner string, mine bool) (state, error) {
	fresh := state{Learner: learner, Folders: map[string]record{}}
	kept, err := m.loadFrom(keptFile)
	switch {
	case err == nil && kept.Learner == learner:
		return kept, nil
	case err == ErrNotJoined || mine:
		return fresh, nil
	}
	all, err := m.inventory(ctx, &fresh)
	if err == nil && len(all.held)+len(all.unsent) > 0 {
		err = ErrKept
	}
	return fresh, err
}
