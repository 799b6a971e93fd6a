package trace

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/mix"
	"example.com/blockfall/exercises/internal/suite"
	"example.com/blockfall/exercises/internal/trace/recorder"
)

// A Request asks for a trace.
type Request struct {
	Job      suite.Job   // with code that compiles
	Function source.Decl // in Job.Files

	// Test is the test that fails, with its subtest, or the scene. It may be empty.
	Test  string
	Scene bool
	// AtFault says that Function is the cause of that. Its calls are then
	// compared with those of the course's function.
	AtFault bool
}

// ErrNotCalled means that the tests never call the function.
var ErrNotCalled = errors.New("no test calls it")

// Record traces one call. If the failing test makes any, it is the first in
// which the function does not do as the course's does, or else the last before
// the failure. Otherwise it is the call that shows the most of the function.
func Record(ctx context.Context, tools toolchain.Toolchain, req Request) (Trace, error) {
	s, compares, err := build(ctx, tools, req)
	if err != nil {
		return Trace{}, err
	}
	defer s.Close()
	plans, err := plansFor(req, s.Scenes())
	if err != nil {
		return Trace{}, err
	}
	for i, plan := range plans {
		r := runner{s, plan}
		calls, _, err := r.events(ctx)
		if err != nil {
			return Trace{}, err
		}
		if len(calls) == 0 {
			continue
		}
		if fails := i == 0 && req.Test != ""; !fails {
			return r.follow(ctx, req, fullest(calls))
		}
		if compares {
			return r.compare(ctx, req, calls)
		}
		return r.follow(ctx, req, lastOf(calls))
	}
	return Trace{}, ErrNotCalled
}

// courses is the switch that turns on the course's version of the function.
const courses = 1

// build builds the tests with the function rewritten. compares reports whether
// the course's version is in there too, which may need something that the learner lacks.
func build(ctx context.Context, tools toolchain.Toolchain, req Request) (s *suite.Suite, compares bool, err error) {
	content, err := req.Job.Item.Content()
	if err != nil {
		return nil, false, err
	}
	job, dir, name := req.Job, path.Dir(req.Function.File), req.Function.Name()
	if job.Files, err = withRecorder(rewritten(job.Files, req.Function), req.Function); err != nil {
		return nil, false, err
	}
	if model, found := content.Solution.Lookup(dir, name); found && req.AtFault && mix.Fits(req.Function, model) {
		spare, _ := rewritten(content.Solution, model).Lookup(dir, name)
		both := job
		if both.Files, err = mix.Program(job.Files, []mix.Spare{{Decl: spare, Switch: courses}}, content.Solution); err != nil {
			return nil, false, err
		}
		if s, err = suite.Build(ctx, tools, both); !errors.As(err, new(toolchain.CompileError)) {
			return s, true, err
		}
	}
	s, err = suite.Build(ctx, tools, job)
	return s, false, err
}

// plansFor returns the runs in which to look for a call, the likeliest first.
func plansFor(req Request, scenes []string) (plans []suite.Plan, err error) {
	content, err := req.Job.Item.Content()
	if err != nil {
		return nil, err
	}
	all, err := req.Job.Files.TestNames()
	if err != nil {
		return nil, err
	}
	addTests := func(names ...string) {
		if len(names) > 0 {
			plans = append(plans, suite.Plan{Tests: [][]string{names}, Limit: content.Limit})
		}
	}
	addScene := func(name string) { plans = append(plans, suite.Plan{Scenes: []string{name}, Limit: content.Limit}) }

	if test, _, _ := strings.Cut(req.Test, "/"); req.Scene {
		addScene(req.Test)
	} else if test != "" {
		addTests(test)
	}
	// A run stops at its first failure, and half-way through a lesson many tests fail.
	// So each test that mentions the function has a run of its own.
	name := source.Short(req.Function.Name())
	decls, _ := req.Job.Files.Tests().Decls() // TestNames has parsed them
	decls = slices.DeleteFunc(decls, func(d source.Decl) bool { return !d.IsTest() || source.Mentions(d.Text, name) == 0 })
	slices.SortStableFunc(decls, func(a, b source.Decl) int { return nearness(b.Name(), name) - nearness(a.Name(), name) })
	for _, d := range decls {
		addTests(d.Name())
	}
	addTests(content.First...)
	addTests(slices.DeleteFunc(all, func(test string) bool { return slices.Contains(content.First, test) })...)
	for _, scene := range scenes {
		addScene(scene)
	}
	return plans, nil
}

// nearness is greatest for TestFits, and then for such as TestFitsAtTheWall.
func nearness(test, function string) int {
	test, function = strings.ToLower(test), strings.ToLower(function)
	switch {
	case test == "test"+function:
		return 2
	case strings.HasPrefix(test, "test"+function):
		return 1
	}
	return 0
}

// A runner runs one plan, as often as it takes. Each run makes the same calls.
type runner struct {
	suite *suite.Suite
	plan  suite.Plan
}

// events runs the plan with some more settings, and returns what the recorder has
// printed. If a subtest fails, that is only what it printed there, before the failure.
func (r runner) events(ctx context.Context, env ...string) (events []recorder.Event, result suite.Result, err error) {
	r.plan.Env = env
	result, err = r.suite.Run(ctx, r.plan)
	for _, line := range result.Printed {
		var e recorder.Event
		if _, text, found := strings.Cut(line, recorder.Mark); found && json.Unmarshal([]byte(text), &e) == nil {
			events = append(events, e)
		}
	}
	return events, result, err
}

func following(call int) string { return fmt.Sprint(recorder.CallVariable, "=", call) }

// follow traces the call with this number.
func (r runner) follow(ctx context.Context, req Request, call int) (Trace, error) {
	events, result, err := r.events(ctx, following(call))
	if err != nil {
		return Trace{}, err
	}
	if len(events) == 0 || events[0].Kind != recorder.Start {
		return Trace{}, errors.New("the tests do not make the same calls each time, so I cannot follow one")
	}
	t := traceOf(events, req.Function, req.Job.Files[req.Function.File])
	t.Path = toolchain.Job{Folder: req.Job.Folder}.Path(t.File)
	t.Test, t.Scene = result.Test, len(r.plan.Scenes) > 0
	return t, nil
}

// compare traces the first of the calls that ends in another way than the course's does.
func (r runner) compare(ctx context.Context, req Request, calls []recorder.Event) (Trace, error) {
	right, _, err := r.events(ctx, mix.On(courses))
	if err != nil {
		return Trace{}, err
	}
	call, differs := firstDifference(calls, right)
	if !differs {
		return r.follow(ctx, req, lastOf(calls))
	}
	t, err := r.follow(ctx, req, call)
	if err != nil {
		return Trace{}, err
	}
	right, _, err = r.events(ctx, mix.On(courses), following(call))
	if len(right) > 0 && len(right[0].Parameters) == len(t.Parameters) {
		want := outcomeOf(right)
		for i, v := range want.Effects { // the learner has their own names for the parameters
			if n := slices.IndexFunc(right[0].Parameters, func(p Parameter) bool { return belongsTo(v, p.Name) }); n >= 0 {
				want.Effects[i].Name = t.Parameters[n].Name + strings.TrimPrefix(v.Name, right[0].Parameters[n].Name)
			}
		}
		t.Want = &want
	}
	return t, err
}

// A summary is what went into a call, and what came out if it ended.
type summary struct {
	in, out uint32
	ended   bool
}

func summaries(events []recorder.Event) map[int]summary {
	calls := map[int]summary{}
	for _, e := range events {
		if e.Kind == recorder.Start {
			calls[e.Call] = summary{in: e.Digest}
		} else {
			calls[e.Call] = summary{calls[e.Call].in, e.Digest, true}
		}
	}
	return calls
}

// firstDifference finds the first call that is given the same in both runs, and does not end the same.
func firstDifference(mine, right []recorder.Event) (call int, found bool) {
	got, want := summaries(mine), summaries(right)
	for _, e := range mine {
		if g, w := got[e.Call], want[e.Call]; w.ended && g.in == w.in && g != w {
			return e.Call, true
		}
	}
	return 0, false
}

// lastOf returns the first call that never ended, or else the last to end.
func lastOf(events []recorder.Event) int {
	calls := summaries(events)
	for _, e := range events {
		if !calls[e.Call].ended {
			return e.Call
		}
	}
	return events[len(events)-1].Call
}

// fullest returns the first of the calls that run the most different lines.
func fullest(events []recorder.Event) int {
	return slices.MaxFunc(events, func(a, b recorder.Event) int { return cmp.Compare(a.Lines, b.Lines) }).Call
}
