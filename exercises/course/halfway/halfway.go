// Package halfway gives the code that a reader has on the way through a lesson.
// Tests check that code, in a terminal and in a page.
package halfway

import (
	"slices"

	"example.com/blockfall/exercises/course"
)

// A State is that of a reader who has just made an edit.
type State struct {
	course.Edit
	Next string // the name that a check must ask for, or "" if the lesson is done
}

// States returns the states after a lesson's edits. All the edits that answer one turn count as one.
func States(lesson *course.Item, edits []course.Edit) []State {
	var states []State
	revisions := lesson.Revisions()
	for i, e := range edits {
		if e.Turn != nil && i+1 < len(edits) && edits[i+1].Turn == e.Turn {
			continue
		}
		state := State{Edit: e}
		isLater := func(r course.Revision) bool { return r.Edit.Line > e.Line }
		if next := slices.IndexFunc(revisions, isLater); next >= 0 {
			state.Next = revisions[next].Name
		}
		states = append(states, state)
	}
	return states
}
