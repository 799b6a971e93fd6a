package course

import (
	"fmt"
	"regexp"
	"strconv"

	"example.com/blockfall/exercises/course/source"
)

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
