package study

import (
	"fmt"

	"example.com/blockfall/exercises/course"
)

// Preface returns the sentence that opens a comparison, in a terminal and in a page. name is what was given to Compare.
func (s Study) Preface(it *course.Item, name string, c Comparison) string {
	whose := "the starter"
	if s.Workspace.Started(it) {
		whose = "your code"
	}
	switch {
	case len(c.Parts) == 0 && name != "":
		return fmt.Sprintf("Your `%s` is the same as the model answer's.", name)
	case len(c.Parts) == 0:
		return "Your code is the same as the model answer."
	case it.Kind == course.Program:
		return "This is the model answer. Yours may be very different, and still be right."
	}
	return fmt.Sprintf("Lines with - are only in %s. Lines with + are only in the model answer.", whose)
}

// Title returns the line that stands above one of the parts.
func (c Comparison) Title(p Part) string {
	switch {
	case c.Cause:
		return fmt.Sprintf("The cause is in `%s`, in %s", p.Name, p.Path)
	case p.Name != "":
		return fmt.Sprintf("`%s`, in %s", p.Name, p.Path)
	}
	return p.Path
}
