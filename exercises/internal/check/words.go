package check

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Word returns the word that announces the verdict.
func (v Verdict) Word() string {
	switch v.Outcome {
	case Passed:
		return "PASS"
	case Unfinished:
		return "NOT YET"
	}
	return "FAIL"
}

// String puts the verdict into words, for a terminal and a page alike.
func (v Verdict) String() string {
	return paragraphs(append([]string{v.cause(), v.Summary, v.Detail}, v.Remarks...)...)
}

func (v Verdict) cause() string {
	if v.Function == "" {
		return ""
	}
	name, then := source.Short(v.Function), "the test passes"
	if v.Scene {
		then = "this does not happen"
	}
	return fmt.Sprintf("The cause is in `%s`, at %v.\nWith the course's %[1]s in its place, %[3]s.", name, v.Place, then)
}

func (s Section) String() string { return fmt.Sprintf("lesson %s, \"%s\"", s.Lesson, s.Title) }

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
	return strings.Join(texts, "\n\n")
}
