package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/exercises/internal/course"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/source"
	"example.com/blockfall/exercises/internal/system"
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
	program string
	tests   []string
	errs    []compileError // if there are any, there is no program
}

// test builds a whole program with its tests, and runs them.
func (t trial) test(ctx context.Context, files source.Files) (Verdict, []compileError, error) {
	s, err := t.build(ctx, files)
	if err != nil {
		return Verdict{}, nil, err
	}
	v, err := t.runSuite(ctx, s, 0)
	return v, s.errs, err
}

// build builds a whole program with its tests, in a folder of its own.
func (t trial) build(ctx context.Context, files source.Files) (suite, error) {
	dir, err := os.MkdirTemp(t.tmp, "build")
	if err != nil {
		return suite{}, err
	}
	given, err := t.content.Given.Tests().Decls()
	if err != nil {
		return suite{}, err
	}
	figure := `""`
	if slices.ContainsFunc(given, func(d source.Decl) bool { return slices.Contains(d.Names, "figure") }) {
		figure = "figure"
	}
	all := files.With(source.Files{harnessFile: fmt.Sprintf(harness, figure)})
	if err := all.Write(dir); err != nil {
		return suite{}, err
	}
	s := suite{program: filepath.Join(dir, "tests.exe")}
	s.errs, err = t.compile(ctx, dir, all, dir, "test", "-c", "-vet=off", "-o", s.program)
	if err != nil || len(s.errs) > 0 {
		return s, err
	}
	if s.tests, err = course.TestNames(files); err == nil && len(s.tests) == 0 {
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

// run runs the named tests, in an empty folder.
func (t trial) run(ctx context.Context, program string, version int, names []string, limit time.Duration) (Verdict, error) {
	dir, err := os.MkdirTemp(filepath.Dir(program), "run")
	if err != nil {
		return Verdict{}, err
	}
	receiptPath := dir + ".receipt"
	// The guard keeps the time from inside. This is in case it cannot.
	limited, cancel := context.WithTimeoutCause(ctx, limit+2*time.Second, errTime)
	defer cancel()
	out, err := system.Command{
		Dir: dir,
		Env: []string{
			guard.ReceiptVariable + "=" + receiptPath, guard.LimitVariable + "=" + limit.String(),
			guard.VersionVariable + "=" + strconv.Itoa(version),
			"GOTRACEBACK=single", "GODEBUG=", "GOGC=100", "TMPDIR=" + dir, "TMP=" + dir, "GOTMPDIR=" + dir,
		},
		Args: []string{program, "-test.v=test2json", "-test.failfast", "-test.paniconexit0", "-test.run=^(" + strings.Join(names, "|") + ")$"},
	}.Run(limited)
	if ctx.Err() != nil {
		return Verdict{}, context.Cause(ctx)
	}
	if err != nil && !system.Failed(err) && err != errTime && err != system.ErrOutput {
		return Verdict{}, err
	}
	data, _ := os.ReadFile(receiptPath) // there is none after a crash
	word, rest, _ := strings.Cut(string(data), "\n")
	log := readLog(out)

	switch {
	case err == system.ErrOutput:
		last := strings.Split(strings.TrimSpace(log.output[log.last]), "\n")
		return Verdict{Outcome: Runaway, Summary: log.subject() + " prints without end.",
			Detail: "Look for a print inside a loop that never stops. One of the last lines was:\n\n" + clip(last[max(0, len(last)-2)])}, nil
	case word == guard.Time || err == errTime:
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s was still running after %.0f seconds.", log.subject(), t.content.Limit.Seconds()),
			Detail: "Look for a loop that never stops." + t.frames(rest)}, nil
	case word == guard.Memory || strings.Contains(log.crash, "out of memory"):
		return Verdict{Outcome: Runaway, Summary: fmt.Sprintf("%s used more than %d MiB of memory.", log.subject(), guard.MaxMemory>>20),
			Detail: "Look for a loop that appends and never stops." + t.frames(rest+log.crash)}, nil
	case word != guard.Finished || err != nil && len(log.failed) == 0:
		return t.crashed(log), nil
	}
	v := t.finished(log, names)
	if v.Outcome == Passed {
		v.Figure = rest
	}
	return v, nil
}
