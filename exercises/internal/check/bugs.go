package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/blockfall/exercises/course/source"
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

	right, tests := given.Code(), own.With(given.Tests())
	mixed, wrong, mixedIn := right, make([]source.Files, len(t.content.Bugs)), make([]bool, len(t.content.Bugs))
	for i, bug := range t.content.Bugs {
		var err error
		if wrong[i], err = bug.Apply(right); err != nil {
			return Verdict{}, err
		}
		mixed, mixedIn[i] = mix(mixed, right, wrong[i], i+1)
	}
	s, err := t.build(ctx, tests.With(mixed))
	if len(s.errs) > 0 && len(t.inOwnFiles(s.errs)) == 0 {
		// The versions do not compile as one, as when a bug needs another import.
		clear(mixedIn)
		s.close()
		s, err = t.build(ctx, tests.With(right))
	}
	defer s.close()
	if err != nil {
		return Verdict{}, err
	}
	pass, err := t.runSuite(ctx, s, 0, true)
	if pass.Outcome == Failed {
		pass.Summary = "Your test fails on the right game: " + pass.Summary
	}
	if err != nil || pass.Outcome != Passed {
		return pass, err
	}

	// Side by side, bugs that make the test loop cost one time limit in all.
	verdicts := make([]Verdict, len(wrong))
	if err := cmp.Or(sideBySide(len(wrong), func(i int) (err error) {
		if mixedIn[i] {
			verdicts[i], err = t.runSuite(ctx, s, i+1, true)
		} else {
			verdicts[i], _, err = t.test(ctx, tests.With(wrong[i]), true)
		}
		return err
	})...); err != nil {
		return Verdict{}, err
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
	pass.Summary = fmt.Sprintf("Your test accepts the right game, and catches all %d wrong ones.", len(wrong))
	return pass, nil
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
