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
	name := source.Short(v.Function)
	proof := "With the course's " + name + " in its place, this test passes."
	if v.Others {
		proof = "It is not the only cause, but it is wrong even when all the rest is the course's."
	} else if v.Scene {
		proof = "With the course's " + name + " in its place, this does not happen."
	}
	return fmt.Sprintf("The cause is in `%s`, at %v.\n%s", name, v.Place, proof)
}

func (s Section) String() string { return fmt.Sprintf("lesson %s, \"%s\"", s.Lesson, s.Title) }

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
	return strings.Join(texts, "\n\n")
}
