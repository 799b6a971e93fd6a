package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
)

// A reply is what the page is to show and do. In any text, code is indented or in backquotes.
type reply struct {
	Failed bool            `json:"failed"`           // the command could not be done
	Notice string          `json:"notice"`           // what it did, or why not
	Answer *answer         `json:"answer,omitempty"` // without one, the last answer stays
	Marks  []mark          `json:"marks,omitempty"`
	Help   *help           `json:"help,omitempty"`
	Passed map[string]bool `json:"passed"` // by ID, where that may have changed
	Once   map[string]bool `json:"once"`   // for the same IDs, whether any version has passed

	Env     map[string]string `json:"env,omitempty"`     // for a game
	Authors []string          `json:"authors,omitempty"` // of an opened zip
	Clashes []string          `json:"clashes,omitempty"` // its folders that differ from the learner's
	Items   []*link           `json:"items,omitempty"`   // those in that zip, or the features for an export

	Standing *classReply `json:"standing,omitempty"`

	file string // the path of what the command made: a game, a zip or formatted code
}

// An answer is a verdict, or the end of a program.
type answer struct {
	Outcome check.Outcome `json:"outcome,omitempty"`
	Word    string        `json:"word,omitempty"`
	Title   string        `json:"title,omitempty"`
	Printed string        `json:"printed,omitempty"` // by a program
	Crash   string        `json:"crash,omitempty"`   // Go's report of it
	Text    string        `json:"text"`
	About   string        `json:"about,omitempty"` // the declaration to mend or to write

	Next *link `json:"next,omitempty"`
	ways
}

// A link leads to a page of the book.
type link struct {
	ID      string `json:"id,omitempty"`
	Title   string `json:"title"`
	Path    string `json:"path"`              // of a folder or a Markdown file of the course
	Heading string `json:"heading,omitempty"` // on that page
}

func linkTo(it *course.Item) *link { return &link{ID: it.ID, Title: it.String(), Path: it.Path} }

// A mark is a place in the learner's code, with what is wrong there.
type mark struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"` // 0 for the whole line
	Text   string `json:"text"`
}

// leadingPlace matches the place that starts a message of the compiler's.
var leadingPlace = regexp.MustCompile(`^.*?\.go(:\d+)+: `)

// marksOf returns a mark for each compile error of a verdict, and for its cause.
func marksOf(v check.Verdict) (marks []mark) {
	for _, p := range v.Problems {
		message, _, _ := strings.Cut(leadingPlace.ReplaceAllString(p.Message, ""), "\n")
		marks = append(marks, mark{p.Place.File, p.Place.Line, p.Place.Column, strings.TrimSpace(message + "\n" + p.Advice)})
	}
	if v.Function != "" {
		marks = append(marks, mark{File: v.Place.File, Line: v.Place.Line, Text: "The check found the cause in this function."})
	}
	return marks
}

// say adds a paragraph to the notice.
func (r *reply) say(format string, args ...any) {
	if r.Notice != "" {
		r.Notice += "\n\n"
	}
	r.Notice += fmt.Sprintf(format, args...)
}

// sentence returns an error's text with a capital letter, unless it starts with a path or a name.
// A single line that ends in a letter gets a full stop.
func sentence(err error) string {
	text := err.Error()
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsLetter(last) && !strings.Contains(text, "\n") {
		text += "."
	}
	word, _, _ := strings.Cut(text, " ")
	if strings.ContainsFunc(word, func(ch rune) bool { return !unicode.IsLower(ch) }) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// send makes data a part of the reply.
func (r *reply) send(data []byte) error {
	r.file = "/tmp/reply"
	return os.WriteFile(r.file, data, 0o666)
}
