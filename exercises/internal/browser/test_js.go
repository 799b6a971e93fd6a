package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/ending"
)

// A testRun is a command line of "go test".
type testRun struct {
	folder   string   // after -C
	packages []string // the folders in that one, or "./..." for all
	flags    []string // for the program of tests
	bench    bool
}

func parseTest(args []string) (testRun, error) {
	// The limit ends a test that never would. It does not hold for a benchmark.
	t := testRun{flags: []string{"-test.timeout=1m", "-test.paniconexit0"}}
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVar(&t.folder, "C", "", "")
	passOn := func(name string) func(string) error {
		return func(value string) error {
			t.flags = append(t.flags, "-test."+name+"="+value)
			t.bench = t.bench || name == "bench"
			return nil
		}
	}
	for _, name := range []string{"run", "bench", "benchtime", "count"} {
		set.Func(name, "", passOn(name))
	}
	for _, name := range []string{"v", "benchmem"} {
		set.BoolFunc(name, "", passOn(name))
	}
	for { // flags may follow a package
		if err := set.Parse(args); err != nil {
			return t, fmt.Errorf("%w.\nIn the workshop, the flags are -run, -bench, -benchmem, -benchtime, -count and -v", err)
		}
		if set.NArg() == 0 {
			return t, nil
		}
		t.packages = append(t.packages, set.Arg(0))
		args = set.Args()[1:]
	}
}

// test does what "go test" does: it runs the tests as they are, the learner's own too.
func (s session) test(ctx context.Context) error {
	t, err := parseTest(s.Args)
	if err != nil {
		return err
	}
	files, folder, err := s.codeIn(ctx, t.folder)
	if err != nil {
		return err
	}
	dirs, err := chosen(t.packages, files.Tests().Packages())
	if err != nil {
		return err
	}
	s.Answer = &answer{}
	for _, dir := range dirs {
		job := toolchain.Job{Files: files, Package: dir, Test: true, Inline: t.bench, Folder: folder}
		if passed, err := s.testPackage(ctx, job, t.flags); !passed || err != nil {
			return err
		}
	}
	return nil
}

// codeIn returns the files of the folder that -C names: one of the learner's, or a step.
func (s session) codeIn(ctx context.Context, name string) (files source.Files, folder string, err error) {
	own := s.Workspace.Folder(s.item)
	if name == "" || path.Clean(name) == own {
		if err := s.ready(ctx); err != nil {
			return nil, "", err
		}
		files, err = s.Workspace.Read(s.item)
		return files, own, err
	}
	lessons, err := s.Course.Lessons()
	if err != nil {
		return nil, "", err
	}
	for _, lesson := range lessons {
		if lesson.Path == path.Clean(name) {
			files, err = s.Course.Source(lesson.Step)
			return files, lesson.Path, err
		}
	}
	return nil, "", fmt.Errorf("this page is for `%s`. To test `%s`, open the page of that lesson or exercise", own, name)
}

// chosen returns the folders that a command line means, among those that have tests.
func chosen(patterns, tested []string) (dirs []string, err error) {
	if len(patterns) == 0 {
		patterns = []string{"."}
	}
	for _, pattern := range patterns {
		before := len(dirs)
		for _, dir := range tested {
			if pattern == "./..." || path.Clean(pattern) == dir {
				dirs = append(dirs, dir)
			}
		}
		if len(dirs) == before {
			return nil, fmt.Errorf("there are no test files in `%s`. To choose a test by its name, put -run before the name", pattern)
		}
	}
	return dirs, nil
}

// testPackage adds the outcome of one package's tests to the answer.
func (s session) testPackage(ctx context.Context, job toolchain.Job, flags []string) (passed bool, err error) {
	name := path.Join(job.Folder, job.Package)
	tests, err := s.Toolchain.Build(ctx, job)
	if errs := (toolchain.CompileError{}); errors.As(err, &errs) {
		s.Answer.Text = fmt.Sprintf("%v\n\nFAIL  %s [build failed]", errs[:min(len(errs), 10)], name)
		for _, e := range errs {
			problem := check.Problem{Place: check.Place{File: e.File, Line: e.Line}, Message: e.Text}
			s.Marks = append(s.Marks, marksOf(check.Verdict{Problems: []check.Problem{problem}})...)
		}
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer tests.Close()

	out, err := tests.Run(ctx, toolchain.Input{Args: flags})
	if err == nil {
		s.Answer.Printed += ending.Tail(out.Text) + "ok    " + name + "\n"
		return true, nil
	}
	s.Answer.Text = "FAIL  " + name
	if errors.Is(err, toolchain.ErrOutput) {
		s.Answer.Text += "\nThe tests printed too much, so they were stopped."
	} else if !toolchain.Failed(err) {
		return false, err
	}
	printed, crash := ending.Split(out.Text)
	s.Answer.Printed += ending.Tail(printed)
	s.Answer.Crash = ending.Crash(crash, job.Folder)
	s.markInnermost(crash, strings.SplitN(s.Answer.Crash, "\n", 2)[0])
	return false, nil
}
