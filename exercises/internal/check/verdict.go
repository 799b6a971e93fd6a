package check

import (
	"fmt"

	"example.com/blockfall/exercises/internal/layout"
)

// An Outcome is the kind of a verdict.
type Outcome string

// The outcomes. Only Passed is a pass.
const (
	Passed     Outcome = "passed"
	Failed     Outcome = "failed"           // a test failed, or the learner's test missed a bug
	Unfinished Outcome = "unfinished"       // there is more to write
	Broken     Outcome = "does not compile" // or cannot be read
	Crashed    Outcome = "crashed"          // a panic, or an exit
	Runaway    Outcome = "ran away"         // too much time, memory or output
	Skipped    Outcome = "skipped"          // a test did not run
)

// A Verdict is the result of a check. A field is empty where the check does not
// know it for sure. Every text is safe to print in a terminal.
type Verdict struct {
	Outcome Outcome `json:"outcome"`

	Test     string    `json:"test,omitempty"`     // the test that did not pass, with its subtest
	Scene    bool      `json:"scene,omitempty"`    // Test is a scene: the check played the game
	Function string    `json:"function,omitempty"` // the one that an experiment has shown to be at fault; a method is "type.name"
	Place    Place     `json:"place,omitzero"`     // of Function
	Section  Section   `json:"section,omitzero"`   // to read
	Next     Edit      `json:"next,omitzero"`      // to make, in a lesson that is not finished
	Problems []Problem `json:"problems,omitempty"` // why the code does not compile
	Others   bool      `json:"others,omitempty"`   // Function is not the only cause
	Reached  int       `json:"reached,omitempty"`  // in a lesson, how many of its Revisions the learner has come to

	// These are for people to read, and not for programs to take apart.
	Summary string   `json:"summary"`           // one line with no path in it, the same for learners who fail in the same way
	Detail  string   `json:"detail,omitempty"`  // the first failure
	Remarks []string `json:"remarks,omitempty"` // advice that has no part in the outcome
	Figure  string   `json:"figure,omitempty"`  // what a pass scored, starting with a number
	Printed string   `json:"printed,omitempty"` // the first lines that the learner's code printed, unless Detail has them
}

// A Place is a line in one of the learner's files.
type Place struct {
	File   string `json:"file"` // its name in the item's folder
	Path   string `json:"path"` // what messages call it
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"` // in bytes, from 1
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.Path, p.Line) }

// A Section is a part of a lesson.
type Section struct {
	Lesson string `json:"lesson"` // its ID
	Title  string `json:"title"`
}

// An Edit is something that a lesson asks for.
type Edit struct {
	Verb string `json:"verb"` // "write", "change" or "delete"
	Name string `json:"name"` // a method is "type.name"
	File string `json:"file"`
	Turn bool   `json:"turn"` // the lesson leaves it to the learner

	// Elsewhere is the folder of the lesson before, if the learner has written it there.
	Elsewhere string `json:"elsewhere,omitempty"`
}

// A Problem is one error from the compiler.
type Problem struct {
	Place   Place  `json:"place"`
	Message string `json:"message"`          // Go's own, whole
	Line    string `json:"line,omitempty"`   // the code at Place
	Advice  string `json:"advice,omitempty"` // one plain sentence
}

// Unreadable is the verdict on files that source.Read refuses.
func Unreadable(err error) Verdict {
	return Verdict{Outcome: Broken, Summary: "Your files cannot be read.", Detail: layout.Printable(err.Error())}
}

// safe returns v without any control characters from the learner's code.
func (v Verdict) safe() Verdict {
	texts := []*string{&v.Test, &v.Summary, &v.Detail, &v.Figure, &v.Printed, &v.Place.Path}
	for i := range v.Remarks {
		texts = append(texts, &v.Remarks[i])
	}
	for i := range v.Problems {
		p := &v.Problems[i]
		texts = append(texts, &p.Message, &p.Line, &p.Advice, &p.Place.Path)
	}
	for _, text := range texts {
		*text = layout.Printable(*text)
	}
	return v
}
