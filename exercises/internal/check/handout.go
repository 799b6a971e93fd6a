package check

import (
	_ "embed"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// This file tells what the course has handed out from what a learner has written.

//go:embed handouts.txt
var handouts string

// shape returns a fingerprint of code that its comments and layout do not change.
func shape(code source.Files) string {
	tokens := source.Files{}
	for name, text := range code.MovedTo("") {
		tokens[name] = source.Tokens(text)
	}
	return tokens.Fingerprint()
}

// SameCode reports whether two folders hold the same game, comments and layout apart.
func SameCode(a, b source.Files) bool { return shape(a.Code()) == shape(b.Code()) }

// Untouched reports whether files are as this course, or an earlier one, handed them out.
func Untouched(it *course.Item, files source.Files) bool {
	content, err := it.Content()
	if err != nil {
		return false
	}
	theirs := shape(Own(content, files))
	return theirs == shape(Own(content, content.Starter)) || strings.Contains(handouts, "\n"+it.ID+" "+theirs)
}

// Outdated returns today's copy of each given file that is, to the letter, an earlier course's.
func Outdated(it *course.Item, files source.Files) source.Files {
	content, err := it.Content()
	if err != nil {
		return nil
	}
	return content.Given.Where(func(name string) bool {
		return files[name] != content.Given[name] && strings.Contains(handouts, "\n"+givenLine(name, files[name]))
	})
}

func givenLine(name, text string) string { return name + " " + source.Files{name: text}.Fingerprint() }

// Handouts returns the lines of handouts.txt for an item, which each release adds there.
func Handouts(it *course.Item, content *course.Content) string {
	lines := []string{it.ID + " " + shape(Own(content, content.Starter))}
	for _, name := range content.Given.Names() {
		lines = append(lines, givenLine(name, content.Given[name]))
	}
	return strings.Join(lines, "\n")
}
