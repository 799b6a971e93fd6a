// Package member is the learner's side of a class: what to send, what to take,
// joining and leaving. Package classroom has the protocol.
//
// It does not use the network, so the class can never make a command wait. A
// terminal's helper and a page's script carry its requests, in rounds:
//
//	post the Hello, and give the answer to Take
//	while Next has a request: post it, and give the answer to Take
//
// All that must last from one call to the next is in a file of the workspace.
// So a round may be cut off at any point, and the next one goes on from there.
package member

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/workspace"
)

const (
	stateFile    = "class.json"
	stateVersion = 1
	keptFile     = "kept.json" // what Stop leaves of the state
	leftFile     = "left"      // it is empty, so it tells the next learner nothing
)

// ErrNotJoined is the error for a workspace that is in no class.
var ErrNotJoined = errors.New("you have not joined a class")

// A Member is a workspace, as a class sees it.
type Member struct {
	Course    *course.Course
	Workspace workspace.Workspace
}

// A Slip has what a learner needs to reach their class.
type Slip struct {
	Address string `json:"address"` // such as "http://192.168.1.20:8420"
	Code    string `json:"code"`
}

// state is the file that a workspace has while it is in a class.
type state struct {
	Version int `json:"version"`
	Slip
	Learner string `json:"learner"`

	// These are from the last answer.
	Versions map[string]string  `json:"versions"`
	HandUp   bool               `json:"handUp,omitempty"`
	Paired   bool               `json:"paired,omitempty"`
	Trouble  *classroom.Refusal `json:"trouble,omitempty"` // what kept the last request from the class

	Folders map[string]record `json:"folders"` // by name; a backup's starts with "_backups/"

	// These wait to be sent.
	Checks []classroom.Report `json:"checks,omitempty"` // each item's last, from the oldest
	Doctor *classroom.Doctor  `json:"doctor,omitempty"`
	Hand   *classroom.Hand    `json:"hand,omitempty"`

	Reported place `json:"reported,omitzero"` // where the class believes the learner to be

	// These are for the learner to read.
	Changes  []Change `json:"changes,omitempty"`
	Comment  Note     `json:"comment,omitzero"`
	Feedback Note     `json:"feedback,omitzero"`
}

// A record is what this computer remembers of one folder.
type record struct {
	Base      string `json:"base,omitempty"`      // the version that it last saved or fetched
	Sent      string `json:"sent,omitempty"`      // a version that may have arrived, though no answer said so
	Displaces bool   `json:"displaces,omitempty"` // Sent was to replace another computer's version
	Progress  string `json:"progress,omitempty"`  // the progressSum that went with Base
	Fetched   bool   `json:"fetched,omitempty"`   // Base was written on another computer
	Outranked string `json:"outranked,omitempty"` // the class's version, if this computer's has been found to outrank it

	Asked time.Time `json:"asked,omitzero"` // when the folder was last asked for

	Refused string `json:"refused,omitempty"` // a version that the class will not take
	Why     string `json:"why,omitempty"`
}

// A place is a Report without its verdict.
type place struct {
	Item  string `json:"item"`
	Hints int    `json:"hints,omitempty"`
}

// Joined reports whether the workspace is in a class.
func (m Member) Joined() bool { return disk.Exists(m.Workspace.Private(stateFile)) }

// Slip returns what the learner joined with.
func (m Member) Slip() (Slip, error) {
	s, err := m.load()
	return s.Slip, err
}

var errDamaged = errors.New("the file about your class is damaged. Your work is safe: join the class again")

func (m Member) load() (state, error) { return m.loadFrom(stateFile) }

func (m Member) loadFrom(file string) (state, error) {
	var data []byte
	err := disk.Patiently(func() (err error) {
		data, err = os.ReadFile(m.Workspace.Private(file))
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return state{}, ErrNotJoined
	} else if err != nil {
		return state{}, err
	}
	var s state
	// A later version may give a field another type. Unmarshal then reports
	// that, but still fills in the version.
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > stateVersion:
		return state{}, fmt.Errorf("a newer version of the course joined the class in %s: update the course", m.Workspace.Dir)
	case err != nil || s.Version < 1 || s.Folders == nil:
		return state{}, errDamaged
	}
	return s, nil
}

func (m Member) save(s state) error {
	s.Version = stateVersion
	return disk.WriteJSON(m.Workspace.Private(stateFile), s)
}

// update changes the state. What change has done is kept even if it then fails.
func (m Member) update(ctx context.Context, change func(*state) error) error {
	if !m.Joined() {
		return ErrNotJoined
	}
	release, err := m.Workspace.Hold(ctx, "class")
	if err != nil {
		return err
	}
	defer release()
	s, err := m.load()
	if err != nil {
		return err
	}
	err = change(&s)
	if !m.Joined() { // the learner has left
		return err
	}
	return cmp.Or(m.save(s), err)
}
