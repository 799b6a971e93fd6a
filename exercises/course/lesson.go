package course

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// An Edit is one of a lesson's edits, in its place.
type Edit struct {
	source.Edit
	Line  int          // of its label, in the lesson
	Turn  *Turn        // the turn that it answers, if any
	After source.Files // the reader's code once it is made
}

// A Turn is a place where the reader writes code before seeing it.
type Turn struct {
	Line  int
	Empty source.Files // partial files that declare what is wanted and do nothing
}

// landmark matches the start of a turn, the end of its answer, or a fence with the line before it.
var landmark = regexp.MustCompile("(?ms)^\\*\\*Your turn\\.\\*\\*|^</details>|^(\\*\\*[^\n]*|<!-- yours: (\\S+) -->)\n\\s*```\\w+\n(.*?)^```")

// Edits follows a lesson's text from the code in start. "go run ./docs check"
// reports an edit that cannot be followed.
func (it *Item) Edits(start source.Files) []Edit {
	var edits []Edit
	var turn *Turn
	for _, at := range landmark.FindAllStringSubmatchIndex(it.Text, -1) {
		group := func(n int) string { return it.Text[max(0, at[2*n]):max(0, at[2*n+1])] }
		line := 1 + strings.Count(it.Text[:at[0]], "\n")
		if strings.HasPrefix(group(0), "**Your turn") {
			turn = &Turn{line, source.Files{}}
		}
		if e, err := source.ParseEdit(group(1), group(3)); err == nil && e.Verb != "" {
			start, _ = start.Apply(e)
			edits = append(edits, Edit{e, line, turn, start})
		} else if group(2) != "" && turn != nil {
			turn.Empty[group(2)] = group(3)
		} else if group(0) == "</details>" && len(edits) > 0 && edits[len(edits)-1].Turn == turn {
			turn = nil
		}
	}
	return edits
}

// Emptied returns code, which has all of a lesson's edits, as if the reader had not done the turn.
func Emptied(code, start source.Files, edits []Edit, turn *Turn) (source.Files, error) {
	empty := source.Files{}
	for i, e := range edits {
		if i > 0 {
			start = edits[i-1].After
		}
		for _, d := range source.Differences(start, e.After) {
			if e.Turn == turn && d.Before != "" && d.Name != source.Import {
				empty[d.File] += d.Before + "\n"
			}
		}
	}
	for name := range empty.With(turn.Empty) {
		head, _ := code.Find(name, source.Package)
		if empty[name] += turn.Empty[name]; source.HasPackage(turn.Empty[name]) {
			empty[name] = turn.Empty[name]
		} else {
			empty[name] = head.Text + "\n" + empty[name]
		}
	}
	return code.Overlay(empty)
}

var startsExercise = regexp.MustCompile(`(?s)\n## Exercises\n.*?exercises start (\d+\.\d+)`)

// Core returns the ID of the exercise that a lesson ends by recommending, or nothing.
func (it *Item) Core() string {
	if m := startsExercise.FindStringSubmatch(it.Text); m != nil && it.Kind == Lesson {
		return m[1]
	}
	return ""
}

// Before returns the lesson before a lesson, or nil.
func (it *Item) Before() *Item {
	if it.Kind != Lesson {
		return nil
	}
	before, _ := it.course.Item(strconv.Itoa(it.Step - 1))
	return before
}

// Altered returns an error if the code of the item's step, or of the one
// before, is not what the lessons lead to. A learner has then typed into the
// course, and not into their workspace.
func (it *Item) Altered() error {
	lessons, err := it.course.Lessons()
	var typed source.Files
	for _, lesson := range lessons[:min(it.Step, len(lessons))] {
		edits := lesson.Edits(typed.MovedTo(lesson.Folder))
		if len(edits) == 0 {
			break
		}
		if typed = edits[len(edits)-1].After; lesson.Step < it.Step-1 {
			continue
		}
		stored, _ := it.course.Source(lesson.Step) // Content reports one that cannot be read
		for _, d := range source.Differences(typed, stored.Code().MovedTo(lesson.Folder)) {
			if source.Tokens(d.Before) != source.Tokens(d.After) {
				return it.course.spoiled(lesson.Step, d.File+" has been changed, at `"+source.Short(d.Name)+"`")
			}
		}
	}
	return err
}

// spoiled is the error for a fault in step n, whose text starts with the name of a file.
func (c *Course) spoiled(n int, fault string) error {
	lesson, err := c.Item(strconv.Itoa(n))
	if err != nil {
		return err
	}
	return fmt.Errorf("%s/%s\nThat is the course's own copy. Yours is in your workspace, in %s.\n"+
		"Keep what you want of the change, and then put the course's copy back:\n    git restore %[1]s\n"+
		"Without git, take that folder from the zip file of the course", lesson.Path, fault, lesson.Folder)
}
