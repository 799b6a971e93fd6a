// Package explain knows the slips that beginners make, and has one plain
// sentence for each. Where none of its rules is sure, it says nothing.
//
// The rules are one table, in the files rules_*.go. The first that applies is
// taken, so a narrow rule stands before a wide one. A test makes the slip of
// each rule, compiles it, and keeps docs/troubleshooting.md equal to the result.
package explain

import (
	"fmt"
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A Note is advice about a place in a file.
type Note struct {
	File   string
	Line   int    // 0 if it is about the whole file
	Column int    // in bytes, from 1; 0 if it is about the whole line
	Advice string // one sentence, with code in backquotes
}

// A rule recognises one slip. It applies where all the conditions that it has are met.
type rule struct {
	// example has the slip. It is some statements, or else some declarations
	// that follow a line break, or in a rule about files, a file's name.
	example string
	usual   bool // the slip is made so often that Troubleshooting has a row for it
	loose   bool // right code may look the same, so the rule is only for a function that is known to be at fault

	// These conditions are about an error from the compiler, or a panic.
	says string                         // a regular expression for Go's message
	line string                         // one for the line, in which strings and comments are blank
	when func(s *site) ([]string, bool) // it may move the site to where the slip is

	node func(f function, n ast.Node) ([]string, bool) // for code that compiles
	file func(name, text string) ([]string, bool)

	// In advice, $1, $2 and so on are the words that the conditions have found, in order.
	advice string
}

// words returns the rule's advice, with the words that were found in it.
func (r rule) words(found []string) string {
	var pairs []string
	for i, word := range found {
		pairs = append(pairs, fmt.Sprint("$", i+1), word)
	}
	return strings.NewReplacer(pairs...).Replace(r.advice)
}

// An Error is one error from the compiler.
type Error struct {
	File         string
	Line, Column int
	Message      string // without the place that it starts with
}

// Worthwhile returns the errors that are worth reading, the likeliest cause
// first, and one for each line and message. What Go says after a syntax error
// mostly follows from it, and a variable is often unused only because the line
// that uses it is wrong.
func Worthwhile(errs []Error) []Error {
	var causes, unused []Error
	for _, e := range errs {
		switch {
		case unreadable.MatchString(e.Message):
			return errs[:1]
		case slices.ContainsFunc(causes, func(c Error) bool { return c.Message == e.Message || c.File == e.File && c.Line == e.Line }):
		case len(causes) > 0 && strings.Contains(e.Message, "unknown type"): // an earlier error has left a value without one
		case slices.ContainsFunc(errs, func(other Error) bool { return usesOutOfSight(other, e) }):
		case strings.Contains(e.Message, "and not used"):
			unused = append(unused, e)
		default:
			causes = append(causes, e)
		}
	}
	return append(causes, unused...)
}

// usesOutOfSight reports whether one error is the use that another says a variable lacks.
func usesOutOfSight(use, unused Error) bool {
	name, ok := strings.CutPrefix(unused.Message, "declared and not used: ")
	return ok && use.Message == "undefined: "+name
}

var unreadable = regexp.MustCompile(`^(?:syntax error|invalid character|newline in|curly quot)`)

// Explain returns the note for an error in files. Its place is the error's,
// unless the slip is known to be elsewhere. Its advice may be empty.
func Explain(e Error, files source.Files) Note {
	note, _ := explain(e, files)
	return note
}

func explain(e Error, files source.Files) (Note, rule) {
	return firstOf(slices.Concat(pasting, lists, sorting, habits, syntax, ownPackages, partTwo, names, types), e, files)
}

// firstOf returns the first of some rules that applies to an error, and its note.
func firstOf(rules []rule, e Error, files source.Files) (Note, rule) {
	start := site{Error: e, files: files, code: blanked(files[e.File])}
	for _, r := range rules {
		s := start
		if found, ok := r.matches(&s); ok {
			return Note{s.File, s.Line, s.Column, r.words(found)}, r
		}
	}
	return Note{File: e.File, Line: e.Line, Column: e.Column}, rule{}
}

func (r rule) matches(s *site) (found []string, ok bool) {
	said := regexp.MustCompile(r.says).FindStringSubmatch(s.Message)
	if said == nil {
		return nil, false
	}
	written := regexp.MustCompile(r.line).FindStringSubmatch(Line(s.code, s.Line))
	if written == nil {
		return nil, false
	}
	s.found = slices.Concat(said[1:], written[1:])
	if r.when == nil {
		return s.found, true
	}
	more, ok := r.when(s)
	return append(s.found, more...), ok
}

// suspects has all the slips that compile.
var suspects = slices.Concat(
	numbers, copies, aliases, lengths, flow, input,
	errorSlips, serverSlips, callees, jsonSlips, output, order, goroutines,
	keysAndScreen, well, moves, rounds,
)

// Suspects returns the slips that compile in one of the functions in files.
// They are likely and not certain, so they are for code that is known to be at fault.
func Suspects(decl source.Decl, files source.Files) []Note {
	return search(suspects, decl, programOf(files, decl.File), files)
}

// SuspectsAnywhere is Suspects for a function that may well be right: the fault
// is only known to be somewhere in files.
func SuspectsAnywhere(decl source.Decl, files source.Files) []Note {
	rules := slices.DeleteFunc(slices.Clone(suspects), func(r rule) bool { return r.loose })
	return search(rules, decl, programOf(files, decl.File), files)
}

// SuspectsInTypes returns the slips in the types that a function uses. They are for
// a failure that has no function at fault.
func SuspectsInTypes(decl source.Decl, files source.Files) []Note {
	return search([]rule{hiddenFromJSON}, decl, programOf(files, decl.File), files)
}

// Style returns one remark on code that passes, if there is any to make: on a
// slip that no test can show, or else on its style.
func Style(files source.Files) (Note, bool) {
	decls, _ := files.Code().Decls() // code that works has no syntax error
	for _, rules := range [][]rule{unseen, races, style} {
		for _, d := range decls {
			if notes := search(rules, d, decls, files); len(notes) > 0 {
				return notes[0], true
			}
		}
	}
	return Note{}, false
}

// search returns a note for the first place in a function at which each rule applies.
func search(rules []rule, decl source.Decl, p program, files source.Files) (notes []Note) {
	f, ok := functionOf(decl, p, files)
	if !ok {
		return nil
	}
	for _, r := range rules {
		for n := range ast.Preorder(f.FuncDecl) {
			if found, ok := r.node(f, n); ok {
				line, column := position(files[decl.File], int(n.Pos())-1)
				notes = append(notes, Note{decl.File, line, column, r.words(found)})
				break
			}
		}
	}
	return notes
}
