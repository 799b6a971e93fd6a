package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/guard"
	"example.com/blockfall/exercises/internal/player"
)

// test builds a whole program with its tests, and runs them. newFirst is as for order.
func (t trial) test(ctx context.Context, files source.Files, newFirst bool) (Verdict, toolchain.CompileError, error) {
	s, err := t.build(ctx, files)
	defer s.close()
	if err != nil {
		return Verdict{}, nil, err
	}
	v, err := t.runSuite(ctx, s, 0, newFirst || t.item.Kind != course.Lesson)
	return v, s.errs, err
}

// order returns the names of the tests in groups, which run one after another:
// those of each lesson in turn. With newFirst, the item's own come before them.
func (t trial) order(tests source.Files, newFirst bool) (groups [][]string) {
	byLesson := map[int][]string{}
	for file, text := range tests {
		names, _ := source.Files{file: text}.TestNames() // they have compiled
		for _, name := range names {
			n := t.content.Since[file]
			if newFirst && slices.Contains(t.content.First, name) {
				n = -1
			}
			byLesson[n] = append(byLesson[n], name)
		}
	}
	for _, n := range slices.Sorted(maps.Keys(byLesson)) {
		groups = append(groups, slices.Sorted(slices.Values(byLesson[n])))
	}
	return groups
}

// runSuite runs the tests, and then plays the game. version chooses among the
// games of a mixed program.
func (t trial) runSuite(ctx context.Context, s suite, version int, newFirst bool) (Verdict, error) {
	if len(s.errs) > 0 {
		return t.broken(s.errs), nil
	}
	// The scenes begin at once, though they count only if the tests pass.
	playing, stop := context.WithCancel(ctx)
	scenes := sync.OnceValue(func() []result {
		return sideBySide(len(s.scenes), func(i int) result {
			return t.run(playing, s.parts[len(s.parts)-1].program, nil, player.SceneVariable+"="+s.scenes[i])
		})
	})
	go scenes()
	defer scenes()
	defer stop()

	pass, count := Verdict{Outcome: Passed}, 0
	var printed []string
	for _, p := range s.parts {
		groups, args := t.order(p.files, newFirst), slices.Clone(toolchain.TestFlags)
		for _, names := range groups {
			args = append(args, "^("+strings.Join(names, "|")+")$")
		}
		r := t.run(ctx, p.program, args, guard.VersionVariable+"="+strconv.Itoa(version))
		if r.fault != nil {
			return Verdict{}, r.fault
		}
		v, names := t.cutShort(r, cmp.Or(r.Last, "Before the first test, your code")), slices.Concat(groups...)
		if v.Outcome == "" {
			v = t.finished(r.Log, p.dir, names)
		}
		if r.word == guard.Time && t.item.Kind == course.Lesson {
			return t.plainer(ctx, p, args, r.Last, v)
		} else if v.Outcome != Passed {
			return v, nil
		}
		pass.Figure, count, printed = cmp.Or(pass.Figure, r.rest), count+len(names), append(printed, r.Printed()...)
	}
	if pass.Summary = fmt.Sprintf("All %d tests pass.", count); count == 1 {
		pass.Summary = "The test passes."
	}

	seen := map[string]bool{} // a print at the start of main runs in every scene
	for _, r := range scenes() {
		if v := t.cutShort(r, "I played your game, and it"); r.fault != nil || v.Outcome != "" {
			return v, r.fault
		}
		complaint, notes, _ := strings.Cut(r.rest, "\n")
		if complaint != "" {
			return Verdict{Outcome: Failed, Summary: complaint, Printed: firstLines(r.Printed()),
				Detail: "The tests of the rules pass, so look at how they are called, in " + t.path("main.go") + "."}, nil
		}
		if !strings.Contains(pass.Detail, notes) {
			pass.Detail = paragraphs(pass.Detail, notes)
		}
		if text := strings.Join(r.Printed(), "\n"); !seen[text] {
			seen[text], printed = true, append(printed, r.Printed()...)
		}
	}
	if pass.Printed = firstLines(printed); len(s.scenes) > 0 {
		pass.Summary += " I also played your game, and it works."
	}
	return pass, nil
}

// plainer looks past a test that hangs for one that only fails, whose picture
// shows the cause better. Without one, it returns v.
func (t trial) plainer(ctx context.Context, p part, args []string, hangs string, v Verdict) (Verdict, error) {
	quick := *t.content
	t.content, quick.Limit = &quick, quick.Limit/5
	var skip []string
	for range 3 {
		name, _, _ := strings.Cut(hangs, "/")
		skip = append(skip, name)
		r := t.run(ctx, p.program, append([]string{"-test.skip=^(" + strings.Join(skip, "|") + ")$"}, args...), guard.VersionVariable+"=0")
		if r.word == guard.Finished && len(r.Failed) > 0 {
			return t.finished(r.Log, p.dir, nil), nil
		} else if hangs = r.Last; r.word != guard.Time {
			return v, r.fault
		}
	}
	return v, nil
}

// A result is how one run of a program ended.
type result struct {
	toolchain.Log
	word, rest string // of the guard's receipt; there is none after a crash
	err        error  // from Run
	fault      error  // why the program could not be run to a verdict
}

var errTime = errors.New("out of time")

// run runs a program of tests under the guard.
func (t trial) run(ctx context.Context, program toolchain.Program, args []string, env string) result {
	limit := t.content.Limit
	if slow, ok := program.(interface{ Slowness() float64 }); ok { // as in a page, on a small computer
		limit = time.Duration(float64(limit) * slow.Slowness())
	}
	// The guard keeps the time from inside. This is in case it cannot.
	limited, cancel := context.WithTimeoutCause(ctx, limit+max(2*time.Second, limit/5), errTime)
	defer cancel()
	mark := fmt.Sprintf("<%x>", rand.Uint64())
	out, err := program.Run(limited, args, []string{guard.MarkVariable + "=" + mark, guard.LimitVariable + "=" + limit.String(), env})
	if ctx.Err() != nil {
		return result{fault: context.Cause(ctx)}
	}
	if err != nil && !toolchain.Failed(err) && err != errTime && err != toolchain.ErrOutput {
		return result{fault: err}
	}
	out, receipt, _ := strings.Cut(out, mark)
	receipt, _, _ = strings.Cut(receipt, mark)
	word, rest, _ := strings.Cut(receipt, "\n")
	return result{toolchain.ReadLog(out), word, rest, err, nil}
}
