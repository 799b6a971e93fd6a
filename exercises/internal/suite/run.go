package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
)

// A Plan says what to run.
type Plan struct {
	// Tests has the names of tests, in groups that run one after another. The
	// packages take turns, the top one last.
	Tests  [][]string
	Scenes []string // they count only if the tests pass
	Limit  time.Duration
	Env    []string
}

// Scenes returns the names of the scenes that were built.
func (s *Suite) Scenes() []string { return s.scenes }

// Again returns the plan that runs only the test or the scene that r is about.
func (p Plan) Again(r Result) Plan {
	name, _, _ := strings.Cut(r.Test, "/")
	switch {
	case r.Scene:
		p.Tests, p.Scenes = nil, []string{r.Test}
	case name != "":
		p.Tests, p.Scenes = [][]string{{name}}, nil
	}
	return p
}

// Run carries out a plan. An error is never the fault of the code.
func (s *Suite) Run(ctx context.Context, plan Plan) (Result, error) {
	if s.oneAtATime() { // waiting here, a run does not use up its time
		s.turn.Lock()
		defer s.turn.Unlock()
	}
	scenes, stop := s.startScenes(ctx, plan)
	defer stop()

	all := Result{Remarks: slices.Clone(s.remarks)}
	for _, p := range s.parts {
		r, err := p.run(ctx, plan)
		if err != nil || r.Ending != Passed {
			return r, err
		}
		all.Count += r.Count
		all.Figure = cmp.Or(all.Figure, r.Figure)
		all.Printed = append(all.Printed, r.Printed...)
	}

	seen := map[string]bool{} // a print at the start of main runs in every scene
	for _, result := range scenes {
		r, err := result()
		if err != nil || r.Ending != Passed {
			return r, err
		}
		if text := strings.Join(r.Printed, "\n"); !seen[text] {
			seen[text] = true
			all.Printed = append(all.Printed, r.Printed...)
		}
		for _, remark := range r.Remarks {
			if !slices.Contains(all.Remarks, remark) {
				all.Remarks = append(all.Remarks, remark)
			}
		}
	}
	return all, nil
}

// oneAtATime reports whether the programs can do only one run at a time.
func (s *Suite) oneAtATime() bool {
	_, single := s.parts[0].program.(interface{ OneAtATime() })
	return single
}

// scenesAtOnce is how many scenes are played ahead of being asked for.
const scenesAtOnce = 4

// startScenes returns, for each of the plan's scenes, a function that gives its
// result. They begin at once, so that nobody waits for them after the tests,
// unless the program can do only one run at a time. stop ends those that are left.
func (s *Suite) startScenes(ctx context.Context, plan Plan) (results []func() (Result, error), stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	top := s.parts[len(s.parts)-1]
	waiting := make(chan func() (Result, error), len(plan.Scenes))
	for _, name := range plan.Scenes {
		result := sync.OnceValues(func() (Result, error) { return top.play(ctx, plan, name) })
		results = append(results, result)
		waiting <- result
	}
	close(waiting)

	var playing sync.WaitGroup
	if !s.oneAtATime() {
		for range scenesAtOnce {
			playing.Go(func() {
				for result := range waiting {
					result()
				}
			})
		}
	}
	return results, func() {
		cancel()
		playing.Wait()
	}
}

// play plays one scene.
func (p part) play(ctx context.Context, plan Plan, scene string) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	in := toolchain.Input{Args: []string{"^" + sceneTest(scene) + "$"}, Env: plan.Env}
	e, err := run(ctx, p.program, in, plan.Limit)
	return e.ofScene(scene), err
}

// run runs those of the plan's tests that the part has.
func (p part) run(ctx context.Context, plan Plan) (Result, error) {
	var names []string
	args := slices.Clone(toolchain.TestFlags)
	for _, group := range plan.Tests {
		group = slices.DeleteFunc(slices.Clone(group), func(name string) bool { return !slices.Contains(p.tests, name) })
		if len(group) > 0 {
			names = append(names, group...)
			args = append(args, "^("+strings.Join(group, "|")+")$")
		}
	}
	if len(names) == 0 {
		return Result{}, nil
	}
	e, err := run(ctx, p.program, toolchain.Input{Args: args, Env: plan.Env}, plan.Limit)
	return e.ofTests(p.dir, names), err
}

var errTime = errors.New("out of time")

// run runs a program under the guard.
func run(ctx context.Context, program toolchain.Program, in toolchain.Input, limit time.Duration) (ended, error) {
	if unready, ok := program.(interface{ Prepare() error }); ok { // that time is not the code's
		if err := unready.Prepare(); err != nil {
			return ended{}, err
		}
	}
	if slow, ok := program.(interface{ Slowness() float64 }); ok { // as in a page, on a small computer
		limit = time.Duration(float64(limit) * slow.Slowness())
	}
	// The guard keeps the time from inside. This is in case it cannot.
	limited, cancel := context.WithTimeoutCause(ctx, limit+max(2*time.Second, limit/5), errTime)
	defer cancel()
	mark := fmt.Sprintf("<%x>", rand.Uint64())
	in.Env = append(slices.Clone(in.Env), guard.MarkVariable+"="+mark, guard.LimitVariable+"="+limit.String())
	out, err := program.Run(limited, in)
	if ctx.Err() != nil {
		return ended{}, context.Cause(ctx)
	}
	if err != nil && !toolchain.Failed(err) && err != errTime && err != toolchain.ErrOutput {
		return ended{}, err
	}
	text := out.Text
	if in.Separate {
		text = out.Stderr // a crash and the guard both write there
	}
	text, receipt := guard.CutReceipt(text, mark)
	return ended{toolchain.ReadLog(text, err), receipt, err, out}, nil
}
