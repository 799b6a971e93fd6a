// Package check runs the course's tests on a learner's code and gives a verdict.
package check

import (
	"context"
	"go/build"
	"io"
	"path"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/explain"
)

// A Checker checks code. It may be used from many goroutines at once.
type Checker struct{ Toolchain toolchain.Toolchain }

// Work is what a learner has done for one item.
type Work struct {
	Files  source.Files   // from source.ReadImported
	Folder string         // paths in the verdict start with this
	Before source.Files   // for a lesson, the learner's folder of the lesson before, if there is one
	Handed course.Handout // what the folder began with, if that is known

	// FindCause asks for the function at fault. That takes one more build, and
	// never changes the outcome.
	FindCause bool
}

// Check gives the verdict on some work. An error is never the learner's fault:
// the check could not be made.
func (c Checker) Check(ctx context.Context, it *course.Item, work Work) (Verdict, error) {
	content, err := it.Content()
	if err != nil {
		return Verdict{}, err
	}
	v, err := trial{Checker: c, Work: work, item: it, content: content}.judge(ctx)
	return v.safe(), err
}

// Own returns those of a learner's files that a check takes.
func Own(content *course.Content, files source.Files) source.Files {
	if len(content.Only) == 0 {
		return buildable(files).Used(content.Solution.Packages())
	}
	own := source.Files{}
	for _, name := range content.Only {
		if text, ok := files[name]; ok {
			own[name] = text
		}
	}
	return own
}

// buildable returns the files that "go build" would use on this computer.
func buildable(files source.Files) source.Files {
	files = files.Code()
	for name, text := range files {
		here := build.Default
		here.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
		if match, err := here.MatchFile("", path.Base(name)); err == nil && !match && path.Ext(name) == ".go" {
			delete(files, name)
		}
	}
	return files
}

// A trial is one check in progress.
type trial struct {
	Checker
	Work
	item    *course.Item
	content *course.Content

	// These are set by parsed.
	mine, given []source.Decl // of the files that the check takes, and of the given ones
	syntax      error         // with this, mine is empty
}

// parsed returns t with the declarations that its steps go by.
func (t trial) parsed(own source.Files) trial {
	t.mine, t.syntax = own.Decls()
	t.given = t.content.Declared
	return t
}

// declsOf returns the declarations of some code. Code that does not parse has none.
func declsOf(code source.Files) []source.Decl {
	decls, _ := code.Decls() // the compiler reports syntax errors
	return decls
}

// path returns the path of one of the learner's files.
func (t trial) path(name string) string { return toolchain.Job{Folder: t.Folder}.Path(name) }

// runnersOwn matches the names through which code could choose its own verdict.
var runnersOwn = regexp.MustCompile(`\b` + standin.Prefix + `[a-z]+`)

func (t trial) judge(ctx context.Context) (Verdict, error) {
	own := Own(t.content, t.Files)
	for _, name := range t.content.Only {
		if _, ok := own[name]; !ok {
			return Verdict{Outcome: Unfinished, Summary: name + " is missing.", Detail: "Your answer belongs in " + t.path(name) + "."}, nil
		}
	}
	t = t.parsed(own)
	if v, found := t.precheck(own); found {
		return v, nil
	}
	for _, name := range own.Names() {
		if word := runnersOwn.FindString(own[name]); word != "" {
			return Verdict{Outcome: Broken, Summary: name + " uses " + word + ", which is the runner's.", Detail: "Remove it from " + t.path(name) + "."}, nil
		}
	}
	given, remark := t.renameClashes(own)
	var v Verdict
	var err error
	switch {
	case t.item.Kind == course.Lesson:
		v, err = t.lesson(ctx, own, given)
	case t.item.Kind == course.Program:
		v, err = t.program(ctx, own)
	case t.item.Kind == course.Test:
		v, err = t.testExercise(ctx, own, given)
	case len(t.content.Only) > 0:
		v, err = t.exercise(ctx, t.content.Starter.With(own).With(given))
	default:
		v, err = t.exercise(ctx, own.With(given))
	}
	if v.Outcome == Passed && remark != "" {
		v.Remarks = append(v.Remarks, remark)
	}
	if v.Outcome == Passed && len(v.Remarks) == 0 {
		if note, found := explain.Style(own); found {
			v.Remarks = append(v.Remarks, t.remark(note))
		}
	}
	return v, err
}
