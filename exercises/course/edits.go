package course

import (
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// This file reads a lesson's edits, turns and checkpoints, for the runner and
// for the proof. docs/maintaining.md describes how they are written.

// An Edit is one of a lesson's edits, in its place.
type Edit struct {
	source.Edit
	Line       int          // of its label, in the lesson
	Section    string       // the heading above it
	Turn       *Turn        // the turn that it answers, if any
	Checkpoint *Checkpoint  // the next one
	After      source.Files // the reader's code once it is made
}

// A Turn is a place where the reader writes code before seeing it.
type Turn struct {
	Line  int
	Empty source.Files // partial files that declare what is wanted and do nothing
	Hints []string
}

// A Checkpoint is a turn, a place where the reader plays or checks, or the lesson's end.
type Checkpoint struct {
	Tests []string // those that pass from here on, and did not before
	// Start and End are where its "passes:" marker is in the lesson, in bytes,
	// or where it belongs. The lesson's end has no marker, and both are 0.
	Start, End int
}

// landmark matches each part of a lesson that matters here. Its groups have names.
var landmark = regexp.MustCompile(`(?ms)` + strings.Join([]string{
	`^##+ (?P<section>[^\n]+)`,
	`^<!-- passes:(?P<passes>[^\n]*)-->\n`,
	`^(?P<turn>\*\*Your turn\.\*\*)`,
	`^<summary>Hint \d</summary>(?P<hint>.*?)^</details>`,
	`^(?P<folded></details>)`,
	"^(?:(?P<label>\\*\\*[^\n]*\\*\\*)\n\\s*|<!-- yours: (?P<yours>\\S+) -->\n\\s*)?```(?P<lang>[^\n]*)\n(?P<block>.*?)^```",
}, "|"))

var runsTheCode = regexp.MustCompile(`(?m)^go run \./exercises (play|check)`)

// Edits follows a lesson's text from the code in start. "go run ./docs check"
// reports an edit that cannot be followed.
func (it *Item) Edits(start source.Files) []Edit {
	r := reader{code: start, next: &Checkpoint{}}
	for _, at := range landmark.FindAllStringSubmatchIndex(it.Text, -1) {
		r.read(match{it.Text, at})
	}
	return r.edits
}

// A match is one landmark in a lesson.
type match struct {
	lesson string
	at     []int
}

func (m match) has(group string) bool { return m.at[2*landmark.SubexpIndex(group)] >= 0 }

func (m match) text(group string) string {
	if !m.has(group) {
		return ""
	}
	i := 2 * landmark.SubexpIndex(group)
	return m.lesson[m.at[i]:m.at[i+1]]
}

func (m match) line() int { return 1 + strings.Count(m.lesson[:m.at[0]], "\n") }

// A reader is somewhere in a lesson.
type reader struct {
	edits   []Edit
	code    source.Files
	section string
	turn    *Turn       // if it is in one
	marker  Checkpoint  // the last "passes:" marker
	next    *Checkpoint // which the edits since the last checkpoint lead to
}

func (r *reader) read(m match) {
	switch {
	case m.has("section"):
		r.section = m.text("section")
	case m.has("passes"):
		r.marker = Checkpoint{strings.Fields(m.text("passes")), m.at[0], m.at[1]}
	case m.has("turn"):
		r.turn = &Turn{Line: m.line(), Empty: source.Files{}}
		r.placeCheckpoint(m)
	case m.has("hint") && r.turn != nil:
		r.turn.Hints = append(r.turn.Hints, strings.TrimSpace(m.text("hint")))
	case m.has("yours") && r.turn != nil:
		r.turn.Empty[m.text("yours")] = m.text("block")
	case m.has("label"):
		if e, err := source.ParseEdit(m.text("label"), m.text("block")); err == nil && e.Verb != "" {
			r.code, _ = r.code.Apply(e)
			r.edits = append(r.edits, Edit{e, m.line(), r.section, r.turn, r.next, r.code})
		}
	case m.has("folded") && r.turn != nil && len(r.edits) > 0 && r.edits[len(r.edits)-1].Turn == r.turn:
		r.turn, r.next = nil, &Checkpoint{}
	case m.text("lang") == "sh" && r.turn == nil && runsTheCode.MatchString(m.text("block")):
		r.placeCheckpoint(m)
		r.next = &Checkpoint{}
	}
}

// placeCheckpoint says that the next checkpoint is at m, with the marker just above it, if there is one.
func (r *reader) placeCheckpoint(m match) {
	if r.marker.End == m.at[0] {
		*r.next = r.marker
	} else {
		*r.next = Checkpoint{Start: m.at[0], End: m.at[0]}
	}
}

// Emptied returns the code of a reader who has come to a turn, and has typed its empty version.
func Emptied(start source.Files, edits []Edit, turn *Turn) (source.Files, error) {
	code, answer := start, start
	for _, e := range edits {
		if e.Line < turn.Line {
			code = e.After
		} else if e.Turn == turn {
			answer = e.After
		}
	}
	empty := source.Files{}
	for name, text := range turn.Empty {
		if !source.HasPackage(text) {
			head, _ := answer.Find(name, source.Package)
			text = head.Text + "\n" + text
		}
		empty[name] = text
	}
	return code.Overlay(empty)
}
