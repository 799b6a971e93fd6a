// Package check runs the course's tests on a learner's code and gives a verdict.
package check

import (
	"context"
	"go/build"
	"io"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// An Outcome is the kind of a verdict.
type Outcome string

// The outcomes. Only Passed is a pass.
const (
	Passed     Outcome = "passed"
	Failed     Outcome = "failed"           // a test failed, or the learner's test missed a bug
	Unfinished Outcome = "unfinished"       // there is more to write
	Broken     Outcome = "does not compile" // or cannot be read
	Crashed    Outcome = "crashed"          // a panic, or an exit
	Runaway    Outcome = "ran away"         // too much time, memory or output
	Skipped    Outcome = "skipped"          // a test did not run
)

// A Verdict is the result of a check.
type Verdict struct {
	Outcome Outcome
	Summary string // one line with no path in it, the same for learners who fail in the same way
	Detail  string // the first failure, safe to print in a terminal
	Figure  string // what a pass scored, starting with a number; often empty
}

func (v Verdict) String() string { return strings.TrimSpace(v.Summary + "\n\n" + v.Detail) }

// A Checker checks code. It may be used from many goroutines at once.
type Checker struct{ Toolchain toolchain.Toolchain }

// Unreadable is the verdict on files that source.Read refuses.
func Unreadable(err error) Verdict {
	return Verdict{Outcome: Broken, Summary: "Your files cannot be read.", Detail: printable(err.Error())}
}

// Check checks the Go files from a learner's folder. Paths in the verdict start
// with folder. An error is never the learner's fault: the check could not be made.
func (c Checker) Check(ctx context.Context, it *course.Item, files source.Files, folder string) (Verdict, error) {
	content, err := it.Content()
	if err != nil {
		return Verdict{}, err
	}
	t := trial{Checker: c, content: content, folder: folder}
	v, err := t.judge(ctx, it, Own(content, files))
	v.Summary, v.Detail, v.Figure = printable(v.Summary), printable(v.Detail), printable(v.Figure)
	return v, err
}

// Own returns those of a learner's files that a check takes.
func Own(content *course.Content, files source.Files) source.Files {
	if len(content.Only) == 0 {
		return Buildable(files)
	}
	own := source.Files{}
	for _, name := range content.Only {
		if text, ok := files[name]; ok {
			own[name] = text
		}
	}
	return own
}

// Buildable returns the files that "go build" would use on this computer.
func Buildable(files source.Files) source.Files {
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
	content *course.Content
	folder  string
	// learnersTest says that the tests are the learner's, and not the course's.
	learnersTest bool
}

// runnersOwn matches the names through which code could choose its own verdict.
var runnersOwn = regexp.MustCompile(`steps/guard|\brunner(Version|Pick)\b`)

func (t trial) judge(ctx context.Context, it *course.Item, own source.Files) (Verdict, error) {
	for _, name := range t.content.Only {
		if _, ok := own[name]; !ok {
			return Verdict{Outcome: Unfinished, Summary: name + " is missing.", Detail: "Your answer belongs in " + t.path(name) + "."}, nil
		}
	}
	if v, found := t.wrongEncoding(own); found {
		return v, nil
	}
	for _, name := range own.Names() {
		if word := runnersOwn.FindString(own[name]); word != "" {
			return Verdict{Outcome: Broken, Summary: name + " uses " + word + ", which is the runner's.", Detail: "Remove it from " + t.path(name) + "."}, nil
		}
	}
	switch {
	case it.Kind == course.Lesson:
		return t.lesson(ctx, it, own)
	case it.Kind == course.Test:
		return t.testExercise(ctx, own)
	case len(t.content.Only) > 0:
		own = t.content.Starter.With(own)
	}
	v, _, err := t.test(ctx, own.With(t.content.Given))
	return v, err
}

// wrongEncoding returns a verdict on the first file that is not UTF-8.
func (t trial) wrongEncoding(files source.Files) (v Verdict, found bool) {
	for _, name := range files.Names() {
		if text := files[name]; path.Ext(name) == ".go" && (!utf8.ValidString(text) || strings.Contains(text, "\x00")) {
			return Verdict{Outcome: Broken, Summary: name + " is not saved as UTF-8.",
				Detail: "Go reads only UTF-8. Open " + t.path(name) + ", choose Save As, and set the encoding to UTF-8."}, true
		}
	}
	return Verdict{}, false
}
