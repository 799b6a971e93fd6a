package proof

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"github.com/aymanbagabas/go-udiff"
)

// This file holds a lesson's "passes:" markers true. Each names the tests that
// pass at its checkpoint and at all later ones, but not at the one before.

// A stage is the reader's code at a checkpoint, as a check would build it.
type stage struct {
	checkpoint *course.Checkpoint // nil at the lesson's start
	line       int                // of the last edit
	version    *version
}

// planCheckpoints notes the stages that must be built.
func (p *prover) planCheckpoints() {
	step := p.steps[p.n-1]
	add := func(checkpoint *course.Checkpoint, line int, code source.Files) {
		files, err := step.Filled(code, step.files.Tests())
		if err != nil {
			p.fail(line, "the code so far cannot be filled in: "+err.Error())
			return
		}
		p.stages = append(p.stages, stage{checkpoint, line, tested(files)})
	}
	add(nil, 1, p.start(p.n))
	for i, e := range p.edits {
		if i+1 == len(p.edits) || p.edits[i+1].Checkpoint != e.Checkpoint {
			add(e.Checkpoint, e.Line, e.After)
		}
	}
}

// proveCheckpoints goes back from the lesson's end. At each stage it runs the
// tests that have passed at all later ones, to see which of them drop out.
func (p *prover) proveCheckpoints() {
	if len(p.stages) < 2 {
		return
	}
	for _, s := range p.stages {
		if s.version.err != nil {
			p.fail(s.line, "the tests do not compile with the code so far, even with the rest filled in:\n"+s.version.err.Error())
			return
		}
	}
	passing, _ := p.steps[p.n-1].files.TestNames() // they have compiled
	older, _ := p.olderTests().TestNames()
	markers := map[int]bool{}
	for i := len(p.stages) - 1; i > 0; i-- {
		earlier, err := stillPassing(p.stages[i-1].version, passing)
		if err != nil {
			p.fail(p.stages[i-1].line, err.Error())
			return
		}
		// Only Test functions are run here. An Example or a fuzz test counts at the end of its own lesson.
		gained := slices.DeleteFunc(slices.Clone(passing), func(name string) bool {
			return slices.Contains(earlier, name) || !strings.HasPrefix(name, "Test") && slices.Contains(older, name)
		})
		p.expectMarker(p.stages[i], gained)
		markers[p.stages[i].checkpoint.Start] = true
		passing = earlier
	}
	p.dropMarkersBut(markers)
}

func (p *prover) olderTests() source.Files {
	if p.n == 1 {
		return nil
	}
	return p.steps[p.n-2].files
}

// expectMarker notes that the marker of a stage should name these tests.
func (p *prover) expectMarker(s stage, tests []string) {
	c := s.checkpoint
	if slices.Equal(c.Tests, tests) {
		return
	}
	if c.Start == 0 {
		p.fail(s.line, "a turn, or a command that plays or checks, must follow this edit, since it makes tests pass: "+strings.Join(tests, " "))
		return
	}
	want := ""
	if len(tests) > 0 {
		want = "<!-- passes: " + strings.Join(tests, " ") + " -->\n"
	}
	p.replace(c.Start, c.End, want, fmt.Sprintf("the tests that pass from here on are %q, and not %q", tests, c.Tests))
	c.Tests = tests // for the turn's fails: marker
}

// dropMarkersBut removes the markers that stand at no checkpoint.
func (p *prover) dropMarkersBut(starts map[int]bool) {
	start := 0
	for line := range strings.Lines(string(p.page.Source)) {
		if strings.HasPrefix(line, "<!-- passes:") && !starts[start] {
			p.replace(start, start+len(line), "", "this marker must stand directly above a turn, or above a command that plays or checks after an edit")
		}
		start += len(line)
	}
}

// replace notes that some bytes of the page are stale.
func (p *prover) replace(start, end int, text, why string) {
	line := 1 + strings.Count(string(p.page.Source[:start]), "\n")
	p.stale = append(p.stale, Problem{p.path, line, why, p.command("sync", p.path)})
	p.patches = append(p.patches, udiff.Edit{Start: start, End: end, New: text})
}

// stillPassing returns those of the tests that pass in a version.
func stillPassing(v *version, tests []string) ([]string, error) {
	var passed []string
	for _, start := range v.starts {
		// A test that calls a missing function panics, and takes the program with it.
		for todo := slices.Clone(tests); len(todo) > 0; {
			args := append(slices.Clone(toolchain.TestFlags), "-test.failfast=false", "-test.timeout=30s", "-test.run=^("+strings.Join(todo, "|")+")$")
			out, err := v.program.Run(context.Background(), toolchain.Input{Args: args, Env: choose(start)})
			if err != nil && !toolchain.Failed(err) {
				return nil, err
			}
			log := toolchain.ReadLog(out.Text, err)
			passed = append(passed, log.Passed...)
			if log.Crash.Reason == "" {
				break
			}
			last, _, _ := strings.Cut(log.Last, "/")
			if !slices.Contains(todo, last) {
				return nil, fmt.Errorf("the code so far crashes before any test:\n%.1000s", log.Crash.Trace)
			}
			isDone := func(name string) bool { return name == last || slices.Contains(log.Passed, name) }
			todo = slices.DeleteFunc(todo, isDone)
		}
	}
	return slices.DeleteFunc(slices.Clone(tests), func(name string) bool { return !slices.Contains(passed, name) }), nil
}
