package main

import (
	"context"
	"errors"
	"fmt"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/browser/godoc"
)

// format leaves the file as it is, and sends its new text, so that the editor can undo that.
func (s session) format(context.Context) error {
	name := path.Join(s.Workspace.Folder(s.item), s.File)
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	text, err = format.Source(text)
	if errs := (scanner.ErrorList{}); errors.As(err, &errs) {
		s.say("The file cannot be formatted until this is fixed:")
		return fmt.Errorf("%s:%w", name, errs[0])
	} else if err != nil {
		return err
	}
	return s.send(text)
}

// syntax marks the first syntax error in the text. Any others mostly follow from it.
func (s session) syntax() {
	_, err := parser.ParseFile(token.NewFileSet(), "", s.Text, parser.SkipObjectResolution)
	if errs := (scanner.ErrorList{}); errors.As(err, &errs) {
		s.Marks = []mark{{Line: errs[0].Pos.Line, Column: errs[0].Pos.Column, Text: errs[0].Msg}}
	}
}

// doc shows the documentation of a name. It takes what "go doc" takes in the lessons.
func (s session) doc(context.Context) error {
	words := s.Args
	if len(words) > 2 && words[0] == "-C" {
		words = words[2:]
	}
	all := slices.Contains(words, "-all")
	words = slices.DeleteFunc(words, func(word string) bool { return word == "-all" })
	if err := load("docs"); err != nil {
		return err
	}
	own, _ := s.Workspace.Read(s.item) // the library can be read before Start
	text, err := godoc.Finder{Own: own, Library: os.DirFS("/docs")}.Find(words, all)
	s.Help = &help{Title: "`" + strings.Join(words, " ") + "`", Text: text}
	return err
}
