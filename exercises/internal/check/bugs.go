package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/mix"
	"example.com/blockfall/exercises/internal/suite"
)

// testExercise checks that the learner's test accepts the game and rejects each bug.
func (t trial) testExercise(ctx context.Context, own, given source.Files) (Verdict, error) {
	names, _ := own.TestNames()
	file := t.path(t.content.Only[0])
	stray, why := t.neverRan(own)
	switch {
	case len(t.content.Bugs) == 0:
		return Verdict{}, errors.New("check.txt: a test exercise needs bugs to catch")
	case slices.Contains(names, "TestMain"):
		return Verdict{Outcome: Broken, Summary: "TestMain is a name that Go keeps for itself.", Detail: "Give the function in " + file + " another name."}, nil
	case len(names) == 0 && t.syntax == nil && stray != "":
		return Verdict{Outcome: Skipped, Summary: stray, Detail: why}, nil
	case len(names) == 0 && t.syntax == nil:
		return Verdict{Outcome: Unfinished, Summary: "There is no test yet.",
			Detail: "Write one in " + file + ". A test starts like this:\n\nfunc TestSomething(t *testing.T) {"}, nil
	}

	pass, verdicts, err := t.tryBugs(ctx, own.With(given.Tests()), given.Code())
	if pass.Outcome == Failed {
		pass.Summary = "Your test fails on the right game: " + pass.Summary
	}
	if err != nil || pass.Outcome != Passed {
		return pass, err
	}
	for i, v := range verdicts {
		switch missed := v.Outcome == Passed || v.Outcome == Skipped; {
		case missed && stray != "":
			return Verdict{Outcome: Skipped, Summary: stray, Detail: why}, nil
		case missed:
			return Verdict{Outcome: Failed, Summary: "Your test also passes on a wrong version of the game: " + t.content.Bugs[i].Description, Printed: pass.Printed}, nil
		case v.Outcome == Broken:
			v.Summary = "Your test does not compile with a wrong version of the game."
			return v, nil
		}
	}
	pass.Summary = fmt.Sprintf("Your test accepts the right game, and catches all %d wrong ones.", len(verdicts))
	return pass, nil
}

// tryBugs runs the tests on the right game and, if they pass, on each wrong one.
func (t trial) tryBugs(ctx context.Context, tests, right source.Files) (onRight Verdict, onWrong []Verdict, err error) {
	mixed, apart, err := mixBugs(right, t.content.Bugs)
	if err != nil {
		return Verdict{}, nil, err
	}
	s, errs, err := t.build(ctx, tests.With(mixed), false)
	if err != nil {
		return Verdict{}, nil, err
	} else if s == nil {
		return t.broken(errs), nil, nil
	}
	defer s.Close()
	plan := suite.Plan{Tests: t.order(declsOf(tests.Tests()), true), Limit: t.content.Limit}
	r, err := s.Run(ctx, plan)
	if err != nil || r.Ending != suite.Passed {
		return t.verdict(r), nil, err
	}

	// Side by side, bugs that make the test loop cost one time limit in all.
	onWrong = make([]Verdict, len(t.content.Bugs))
	faults := make([]error, len(onWrong))
	var running sync.WaitGroup
	for i := range onWrong {
		running.Go(func() {
			if apart[i] != nil {
				onWrong[i], faults[i] = t.exercise(ctx, tests.With(apart[i]))
				return
			}
			plan := plan
			plan.Env = []string{mix.On(i)}
			r, err := s.Run(ctx, plan)
			onWrong[i], faults[i] = t.verdict(r), err
		})
	}
	running.Wait()
	return t.verdict(r), onWrong, cmp.Or(faults...)
}

// mixBugs returns the right game, which acts as bug i when switch i is on. For
// a bug that cannot be mixed in, apart has the wrong game.
func mixBugs(right source.Files, bugs []course.Change) (mixed source.Files, apart []source.Files, err error) {
	var spares []mix.Spare
	mixed, imports := right, source.Files{}
	apart = make([]source.Files, len(bugs))
	for i, bug := range bugs {
		wrong, err := bug.Apply(right)
		if err != nil {
			return nil, nil, err
		}
		changed, mixes := changedBy(right, wrong)
		if !mixes {
			apart[i] = wrong
			continue
		}
		mixed = mixed.WithFieldsOf(changed)
		for _, d := range changed {
			if d.Fields() == nil {
				spares = append(spares, mix.Spare{Decl: d, Switch: i})
				imports[fmt.Sprint(i, d.File)] = wrong[d.File]
			}
		}
	}
	mixed, err = mix.Program(mixed, spares, imports)
	return mixed, apart, err
}

// changedBy returns the declarations that a wrong game has changed, and whether all can be mixed in.
func changedBy(right, wrong source.Files) (changed []source.Decl, mixes bool) {
	for _, diff := range source.Differences(right, wrong) {
		if diff.Name == source.Import {
			continue
		}
		usual, _ := right.Find(diff.File, diff.Name)
		other, _ := wrong.Find(diff.File, diff.Name)
		if !mix.Fits(usual, other) && len(usual.FieldsLacking(other)) == 0 {
			return nil, false
		}
		changed = append(changed, other)
	}
	return changed, true
}

// looksLikeATest matches a function that takes only what a test takes.
var looksLikeATest = regexp.MustCompile(`(?m)^\s*func\s+[^\s(]+\s*\(\s*\w+\s*\*\s*testing\.T\s*\)\s*\{`)

// neverRan finds a function that the learner meant as a test, and that is not run.
func (t trial) neverRan(own source.Files) (summary, why string) {
	file := t.content.Only[0]
	for _, name := range t.Files.Names() {
		decls, _ := source.Parse(name, t.Files[name])
		for _, d := range decls {
			given, _ := t.content.Given.Find(name, d.Name())
			mentions := source.Mentions(own[file], d.Name())
			switch summary = "`" + d.Name() + "` never ran."; {
			case !looksLikeATest.MatchString(d.Text) || given.Text != "":
			case name != file && mentions == 0:
				return summary, fmt.Sprintf("It is in %s, and the check takes only %s. Move it there.", t.path(name), t.path(file))
			case !d.IsTest() && mentions == 1:
				return summary, fmt.Sprintf("%s:%d: Go runs a function as a test only if its name starts with `Test`, and does not go on in lower case. `TestWall` is such a name.", t.path(file), own.Line(d))
			}
		}
	}
	return "", ""
}
