package cause

import (
	"context"
	"errors"
	"path"
	"slices"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/mix"
	"example.com/blockfall/exercises/internal/suite"
)

// A lab is the learner's program, with the course's version of each function
// and variable that differs. Spare i has switch i.
type lab struct {
	ctx    context.Context
	suite  *suite.Suite
	spares []mix.Spare
	test   suite.Plan // only the test that failed
	tests  suite.Plan // all that the check would have run, but the scenes
	known  map[string]bool
	err    error // the first run that could not be made
}

// newLab builds the lab. It has no spares if it cannot be built.
func newLab(ctx context.Context, tools toolchain.Toolchain, c Case) (*lab, error) {
	l := &lab{ctx: ctx, test: c.Plan.Again(c.Result), tests: c.Plan, known: map[string]bool{}}
	l.tests.Scenes = l.test.Scenes

	// The course's functions may need helpers and fields that the learner does without.
	withoutFill := c.Job.Files.Where(func(name string) bool { return path.Base(name) != source.FillFile })
	code, err := withoutFill.Completed(c.Model)
	if err == nil {
		code, err = code.Completed(fillOf(c.Job.Files))
	}
	if err != nil {
		return nil, err
	}
	spares := differing(code, c.Model)

	// One of the course's may not compile among the learner's names. The rest can do without it.
	for len(spares) > 0 {
		for i := range spares {
			spares[i].Switch = i
		}
		job := c.Job
		if job.Files, err = mix.Program(code, spares, c.Model); err != nil {
			return nil, err
		}
		var errs toolchain.CompileError
		if l.suite, err = suite.Build(ctx, tools, job); !errors.As(err, &errs) {
			l.spares = spares
			return l, err
		}
		rest := compiling(job.Files, spares, errs)
		if len(rest) == len(spares) {
			break
		}
		spares = rest
	}
	return l, nil
}

// fillOf returns what a check has filled in, half-way through a lesson.
func fillOf(files source.Files) source.Files {
	return files.Where(func(name string) bool { return path.Base(name) == source.FillFile })
}

// differing returns the model's declarations that can stand in for others in code.
func differing(code, model source.Files) (spares []mix.Spare) {
	own, _ := code.Code().Decls() // both have compiled
	theirs, _ := model.Decls()
	have := source.ByKey(own)
	for _, d := range theirs {
		mine := have[source.Key(d.File, d.Name())]
		if mine.Text != d.Text && mine.Tokens() != d.Tokens() && mix.Fits(mine, d) {
			spares = append(spares, mix.Spare{Decl: d})
		}
	}
	return spares
}

// compiling returns the spares that none of errs is in.
func compiling(mixed source.Files, spares []mix.Spare, errs toolchain.CompileError) []mix.Spare {
	rest := slices.Clone(spares)
	for _, e := range errs {
		if bad, found := mix.At(mixed, spares, e.File, e.Line); found {
			rest = slices.DeleteFunc(rest, func(s mix.Spare) bool { return s.Switch == bad.Switch })
		}
	}
	return rest
}

func (l *lab) close() {
	if l.suite != nil {
		l.suite.Close()
	}
}

// passesWithAll is passes for all the spares. It also learns how long a pass
// takes, so that later runs need not wait the whole limit for an endless loop.
func (l *lab) passesWithAll() bool {
	var all []int
	for _, spare := range l.spares {
		all = append(all, spare.Switch)
	}
	began := time.Now()
	passed := l.passes(all)
	l.test.Limit = min(l.test.Limit, time.Second+20*time.Since(began))
	return passed
}

// passes reports whether the test passes when some functions are the course's.
func (l *lab) passes(courses []int) bool {
	setting := mix.On(slices.Sorted(slices.Values(courses))...)
	passed, tried := l.known[setting]
	if !tried {
		passed = l.run(l.test, setting)
		l.known[setting] = passed
	}
	return passed
}

// passesEverything is passes for all the tests.
func (l *lab) passesEverything(courses []int) bool { return l.run(l.tests, mix.On(courses...)) }

func (l *lab) run(plan suite.Plan, setting string) bool {
	if l.err != nil {
		return false
	}
	plan.Env = []string{setting}
	var r suite.Result
	r, l.err = l.suite.Run(l.ctx, plan)
	return l.err == nil && r.Ending == suite.Passed
}
