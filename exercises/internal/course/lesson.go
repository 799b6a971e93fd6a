package course

import (
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/source"
)

// An Edit is what a lesson does to one declaration.
type Edit struct {
	Verb   string // "write", "change" or "delete"
	Name   string
	File   string
	tokens string // the declaration afterwards; empty if it is deleted
}

var editBlock = regexp.MustCompile("(?ms)^\\*\\*(New file|Add to|Replace in|Delete from) `([^`]+)`[^\n]*\n\\s*(?:<!--[^\n]*\n\\s*)*```go\n(.*?)^```")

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
	for _, m := range editBlock.FindAllStringSubmatch(it.Text, -1) {
		code := m[3]
		if m[1] != "New file" {
			code = "package main\n" + code
		}
		decls, _ := source.Files{m[2]: code}.Decls() // "go run ./docs" proves the lessons' blocks
		for _, d := range decls {
			if m[1] == "Delete from" {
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

// Short returns the name as the lessons write it: "fits" for board.fits.
func (e Edit) Short() string { return e.Name[strings.Index(e.Name, ".")+1:] }

var startsExercise = regexp.MustCompile(`(?s)\n## Exercises\n.*?exercises start (\d+\.\d+)`)

// Core returns the ID of the exercise that a lesson ends by recommending, or nothing.
func (it *Item) Core() string {
	if m := startsExercise.FindStringSubmatch(it.Text); m != nil && it.Kind == Lesson {
		return m[1]
	}
	return ""
}
