package folder

import (
	"maps"
	"path/filepath"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

// checked is the text of checked.json: the code of the learner's item at its last
// two verdicts that differ in it. Only the teacher's page needs it, so a failure
// to read or write it stops nothing.
type checked struct {
	Last   source.Files `json:"last"`
	Before source.Files `json:"before"`
}

func (l *Learner) checkedPath() string { return filepath.Join(l.dir, "checked.json") }

func (l *Learner) readChecked() (c checked) {
	readJSON(l.checkedPath(), &c)
	return c
}

// Checked returns the code of the learner's item at its last verdict, and at the
// one before that. Each is nil if there was none.
func (l *Learner) Checked() (last, before source.Files) {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.readChecked()
	return c.Last, c.Before
}

// noteVerdict remembers the code that a verdict is about.
func (l *Learner) noteVerdict(files map[string][]byte) {
	code, last := Code(files), l.readChecked().Last
	if maps.Equal(code, last) {
		return
	}
	if disk.WriteJSON(l.checkedPath(), checked{Last: code, Before: last}) != nil {
		l.forgetVerdicts() // or older code would be taken for this verdict's
	}
}

func (l *Learner) forgetVerdicts() { disk.Remove(l.checkedPath()) }
