package course

import (
	"regexp"
	"slices"

	"example.com/blockfall/exercises/course/source"
)

// An Edit is what a lesson does to one declaration.
type Edit struct {
	Verb   string // "write", "change" or "delete"
	Name   string
	File   string
	tokens string // the declaration afterwards; empty if it is deleted
}

var fenced = regexp.MustCompile("(?ms)^(\\*\\*[^\n]*)\n\\s*```\\w+\n(.*?)^```")

// Edits returns the edits that a lesson's text gives, in order. "go run ./docs
// check" reports any that is malformed.
func (it *Item) Edits() []source.Edit {
	var edits []source.Edit
	for _, m := range fenced.FindAllStringSubmatch(it.Text, -1) {
		if e, err := source.ParseEdit(m[1], m[2]); err == nil && e.Verb != "" {
			edits = append(edits, e)
		}
	}
	return edits
}

// edits returns the lesson's edits in order. It ends with any of the step's
// declarations that the text does not lead to.
func (it *Item) edits(c *Content) []Edit {
	var edits []Edit
	latest := versions(c.Starter)
	add := func(d source.Decl, tokens string) {
		for _, name := range d.Names {
			if latest[name] != tokens && name != "_" {
				edits = append(edits, Edit{Name: name, File: d.File, tokens: tokens})
				latest[name] = tokens
			}
		}
	}
	for _, e := range it.Edits() {
		for _, d := range slices.DeleteFunc(e.Decls(), source.Decl.IsHead) {
			if e.Verb == source.Delete {
				add(d, "")
			} else {
				add(d, d.Tokens())
			}
		}
	}
	decls, _ := c.Solution.Decls()
	for _, d := range decls {
		add(d, d.Tokens())
	}
	return edits
}

// versions returns the tokens of each declaration, by name.
func versions(files source.Files) map[string]string {
	tokens := map[string]string{}
	decls, _ := files.Decls()
	for _, d := range decls {
		for _, name := range d.Names {
			tokens[name] = d.Tokens()
		}
	}
	return tokens
}

// Pending returns the edits of a lesson that the learner's code, which must
// parse, has not had. A declaration that is missing, or that still reads as it
// did before an edit, is pending. One in the learner's own words is not.
func (it *Item) Pending(c *Content, code source.Files) []Edit {
	have, before, after := versions(code), versions(c.Starter), versions(c.Solution)
	edits := it.edits(c)
	var pending []Edit
	for i, e := range edits {
		reads := func(other Edit) bool { return other.Name == e.Name && other.tokens == have[e.Name] }
		switch {
		case have[e.Name] == after[e.Name] || slices.ContainsFunc(edits[i:], reads):
			continue
		case have[e.Name] == "":
			e.Verb = "write"
		case have[e.Name] != before[e.Name] && !slices.ContainsFunc(edits[:i], reads):
			continue
		case e.tokens == "":
			e.Verb = "delete"
		default:
			e.Verb = "change"
		}
		pending = append(pending, e)
	}
	return pending
}

var startsExercise = regexp.MustCompile(`(?s)\n## Exercises\n.*?exercises start (\d+\.\d+)`)

// Core returns the ID of the exercise that a lesson ends by recommending, or nothing.
func (it *Item) Core() string {
	if m := startsExercise.FindStringSubmatch(it.Text); m != nil && it.Kind == Lesson {
		return m[1]
	}
	return ""
}
