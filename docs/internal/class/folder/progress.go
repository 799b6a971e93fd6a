package folder

import (
	"maps"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
)

// progress is version 1 of a workspace's progress file, as docs/scripts.md describes it.
type progress struct {
	Version int                       `json:"version"`
	Passed  map[string]string         `json:"passed"`
	Hints   map[string]uint           `json:"hints"`
	Handed  map[string]course.Handout `json:"handed"`

	// Only the class has this: by ID, the pass of the backup that keepIfPassed made.
	BackedUp map[string]string `json:"backedUp,omitempty"`
}

func (ws workspace) progressPath() string { return ws.path(private, "progress.json") }

// isHintOf reports whether a key of Hints belongs to an item.
func isHintOf(key, id string) bool { return key == id || strings.HasPrefix(key, id+" ") }

// addTo gives w the progress of its item.
func (p progress) addTo(w *classroom.Work, id string) {
	w.Passed = p.Passed[id]
	w.Hints = maps.Clone(p.Hints)
	maps.DeleteFunc(w.Hints, func(key string, _ uint) bool { return !isHintOf(key, id) })
	if handout, found := p.Handed[id]; found {
		w.Handout = &handout
	}
}

// with returns a copy of p in which an item has the progress of w.
func (p progress) with(w classroom.Work, id string) progress {
	next := progress{1, map[string]string{}, map[string]uint{}, map[string]course.Handout{}, map[string]string{}}
	maps.Copy(next.BackedUp, p.BackedUp)
	maps.Copy(next.Passed, p.Passed)
	maps.Copy(next.Hints, p.Hints)
	maps.Copy(next.Handed, p.Handed)

	delete(next.Passed, id)
	if w.Passed != "" {
		next.Passed[id] = w.Passed
	}
	maps.DeleteFunc(next.Hints, func(key string, _ uint) bool { return isHintOf(key, id) })
	for key, shown := range w.Hints {
		if isHintOf(key, id) {
			next.Hints[key] = shown
		}
	}
	delete(next.Handed, id)
	if w.Handout != nil {
		next.Handed[id] = *w.Handout
	}
	return next
}
