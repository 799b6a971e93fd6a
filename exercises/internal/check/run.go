package check

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

const guardImport = `"example.com/blockfall/steps/guard"`

// The harness is added to the tests. It leaves a receipt when they have run to
// their end, which an exit or a print in the learner's code does not do.
const (
	harnessFile = "zz_runner_test.go"
	harness     = `package main

import (
	runnertesting "testing"

	runnerguard ` + guardImport + `
)

var _ func() = main

var runnerVersion = runnerguard.Version

func TestMain(m *runnertesting.M) {
	m.Run()
	runnerguard.Finish(%s)
}
` + source.MixSupport
)

// A suite is a program that has been built with its tests.
type suite struct {
	program toolchain.Program
	tests   []string
	errs    toolchain.CompileError // if there are any, there is no program
}

func (s suite) close() {
	if s.program != nil {
		s.program.Close()
	}
}

// test builds a whole program with its tests, and runs them.
func (t trial) test(ctx context.Context, files source.Files) (Verdict, toolchain.CompileError, error) {
	s, err := t.build(ctx, files)
	if err != nil {
		return Verdict{}, nil, err
	}
	defer s.close()
	v, err := t.runSuite(ctx, s, 0)
	return v, s.errs, err
}

// build builds a whole program with its tests.
func (t trial) build(ctx context.Context, files source.Files) (s suite, err error) {
	figure := `""`
	if _, found := t.content.Given.Tests().Lookup(".", "figure"); found {
		figure = "figure"
	}
	s.program, err = t.Toolchain.Build(ctx, toolchain.Job{
		Files: files.With(source.Files{harnessFile: fmt.Sprintf(harness, figure)}),
		Test:  true, Inline: t.content.Limit > course.DefaultLimit, Folder: t.folder,
	})
	if errors.As(err, &s.errs) {
		return s, nil
	}
	if s.tests, _ = files.In(".").TestNames(); err == nil && len(s.tests) == 0 {
		err = errors.New("the course has no tests for this")
	}
	return s, err
}

// runSuite runs the item's own tests, and then the others. version chooses
// among the games of a mixed program.
func (t trial) runSuite(ctx context.Context, s suite, version int) (Verdict, error) {
	if len(s.errs) > 0 {
		return t.broken(s.errs), nil
	}
	rest := slices.DeleteFunc(slices.Clone(s.tests), func(name string) bool { return slices.Contains(t.content.First, name) })
	pass := Verdict{Outcome: Passed, Summary: fmt.Sprintf("All %d tests pass.", len(s.tests))}
	if len(s.tests) == 1 {
		pass.Summary = "The test passes."
	}
	deadline := time.Now().Add(t.content.Limit)
	for _, group := range [][]string{t.content.First, rest} {
		if len(group) == 0 {
			continue
		}
		v, err := t.run(ctx, s.program, version, group, max(time.Until(deadline), time.Millisecond))
		if err != nil || v.Outcome != Passed {
			return v, err
		}
		pass.Figure = cmp.Or(pass.Figure, v.Figure)
	}
	return pass, nil
}

var errTime = errors.New("out of time")

// run runs the named tests.
func (t trial) run(ctx context.Context, program toolchain.Program, version int, names []string, limit time.Duration) (Verdict, error) {
	mark := rand.Text()
	// The guard keeps the time from inside. This is in case it cannot.
	limited, cancel := context.WithTimeoutCause(ctx, limit+2*time.Second, errTime)
	defer cancel()
	out, err := program.Run(limited, append([]string{"-test.run=^(" + strings.Join(names, "|") + ")$"}, toolchain.TestFlags...), []string{
		guard.MarkVariable + "=" + mark, guard.LimitVariable + "=" + limit.String(), guard.VersionVariable + "=" + strconv.Itoa(version),
	})
	if ctx.Err() != nil {
		return Verdict{}, context.Cause(ctx)
	}
	if err != nil && !toolchain.Failed(err) && err != errTime && err != toolchain.ErrOutput {
		return Verdict{}, err
	}
	out, receipt, _ := strings.Cut(out, mark) // there is none after a crash
	receipt, _, _ = strings.Cut(receipt, mark)
	word, rest, _ := strings.Cut(receipt, "\n")
	log := toolchain.ReadLog(out)

	switch {
	case err == toolchain.ErrOutput:
		last, _ := log.Output(log.Last)
		last = append([]string{""}, last...)
		return Verdict{Outcome: Runaway, Summary: subject(log) + " prints without end.",
			Detail: "Look for a print inside a loop that never stops. One of the last lines was:\n\n" + clip(last[max(0, len(last)-2)])}, nil
	case word == guard.Time || err == errTime:
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s was still running after %.0f seconds.", subject(log), t.content.Limit.Seconds()),
			Detail: "Look for a loop that never stops." + t.frames(rest)}, nil
	case word == guard.Memory || strings.Contains(log.Crash, "out of memory"):
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s used more than %d MiB of memory.", subject(log), guard.MaxMemory>>20),
			Detail: "Look for a loop that appends and never stops." + t.frames(rest+log.Crash)}, nil
	case word != guard.Finished || err != nil && len(log.Failed) == 0:
		return t.crashed(log), nil
	}
	v := t.finished(log, ".", names)
	if v.Outcome == Passed {
		v.Figure = rest
	}
	return v, nil
}
