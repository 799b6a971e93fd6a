package check

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/internal/course"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/source"
	"example.com/blockfall/exercises/internal/system"
)

// The harness is added to the tests. It leaves a receipt when they have run to
// their end, which no exit and no print in the learner's code can do.
const (
	harnessFile = "zz_runner_test.go"
	harness     = `package main

import (
	runnertesting "testing"

	runnerguard "example.com/blockfall/steps/guard"
)

var _ func() = main

func TestMain(m *runnertesting.M) {
	m.Run()
	runnerguard.Finish(%s)
}
`
)

// test builds a whole program with its tests, in a folder of its own, and runs them.
func (t trial) test(ctx context.Context, files source.Files) (Verdict, []compileError, error) {
	tmp, err := system.TempDir()
	if err != nil {
		return Verdict{}, nil, err
	}
	defer os.RemoveAll(tmp)

	given, err := t.content.Given.Tests().Decls()
	if err != nil {
		return Verdict{}, nil, err
	}
	figure := `""`
	if slices.ContainsFunc(given, func(d source.Decl) bool { return slices.Contains(d.Names, "figure") }) {
		figure = "figure"
	}
	all := files.With(source.Files{harnessFile: fmt.Sprintf(harness, figure)})
	if err := all.Write(tmp); err != nil {
		return Verdict{}, nil, err
	}
	program := filepath.Join(tmp, "tests.exe")
	errs, err := t.compile(ctx, tmp, all, tmp, "test", "-c", "-vet=off", "-o", program)
	if err != nil {
		return Verdict{}, nil, err
	}
	if len(errs) > 0 {
		return t.broken(errs), errs, nil
	}

	names, err := course.TestNames(files)
	if err != nil {
		return Verdict{}, nil, err
	}
	if len(names) == 0 {
		return Verdict{}, nil, errors.New("the course has no tests for this")
	}
	rest := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(t.content.First, name) })
	pass := Verdict{Outcome: Passed, Summary: fmt.Sprintf("All %d tests pass.", len(names))}
	deadline := time.Now().Add(t.content.Limit)
	for _, group := range [][]string{t.content.First, rest} {
		if len(group) == 0 {
			continue
		}
		v, err := t.run(ctx, program, group, time.Until(deadline))
		if err != nil || v.Outcome != Passed {
			return v, nil, err
		}
		if pass.Figure == "" {
			pass.Figure = v.Figure
		}
	}
	return pass, nil, nil
}

var errTime = errors.New("out of time")

// run runs the named tests, in an empty folder.
func (t trial) run(ctx context.Context, program string, names []string, limit time.Duration) (Verdict, error) {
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
