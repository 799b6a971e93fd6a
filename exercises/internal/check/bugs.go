package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.com/blockfall/exercises/course/source"
)

// testExercise checks that the learner's test accepts the game and rejects each bug.
func (t trial) testExercise(ctx context.Context, own source.Files) (Verdict, error) {
	t.learnersTest = true
	names, syntax := own.TestNames()
	file := t.path(t.content.Only[0])
	switch {
	case len(t.content.Bugs) == 0:
		return Verdict{}, errors.New("check.txt: a test exercise needs bugs to catch")
	case slices.Contains(names, "TestMain"):
		return Verdict{Outcome: Broken, Summary: "TestMain is a name that Go keeps for itself.", Detail: "Give the function in " + file + " another name."}, nil
	case len(names) == 0 && syntax == nil:
		return Verdict{Outcome: Unfinished, Summary: "There is no test yet.",
			Detail: "Write one in " + file + ". A test starts like this:\n\nfunc TestSomething(t *testing.T) {"}, nil
	}

	right, tests := t.content.Given.Code(), own.With(t.content.Given.Tests())
	var wrong []source.Files
	for _, bug := range t.content.Bugs {
		game, err := bug.Apply(right)
		if err != nil {
			return Verdict{}, err
		}
		wrong = append(wrong, game)
	}
	mixed, mixedIn, err := right.Mix(wrong)
	if err != nil {
		return Verdict{}, err
	}
	s, err := t.build(ctx, tests.With(mixed))
	if len(s.errs) > 0 && !slices.ContainsFunc(s.errs, t.inOwnFile) {
		// The versions do not compile as one, as when a bug needs another import.
		clear(mixedIn)
		s, err = t.build(ctx, tests.With(right))
	}
	if err != nil {
		return Verdict{}, err
	}
	defer s.close()
	if v, err := t.runSuite(ctx, s, 0); err != nil || v.Outcome != Passed {
		if v.Outcome == Failed {
			v.Summary = "Your test fails on the right game: " + v.Summary
		}
		return v, err
	}

	// Side by side, bugs that make the test loop cost one time limit in all.
	verdicts, errs := make([]Verdict, len(wrong)), make([]error, len(wrong))
	var runs sync.WaitGroup
	for i, game := range wrong {
		runs.Add(1)
		go func() {
			defer runs.Done()
			if mixedIn[i] {
				verdicts[i], errs[i] = t.runSuite(ctx, s, i+1)
			} else {
				verdicts[i], _, errs[i] = t.test(ctx, tests.With(game))
			}
		}()
	}
	runs.Wait()
	for i, v := range verdicts {
		switch {
		case errs[i] != nil:
			return Verdict{}, errs[i]
		case v.Outcome == Passed || v.Outcome == Skipped:
			return Verdict{Outcome: Failed, Summary: "Your test also passes on a wrong version of the game: " + t.content.Bugs[i].Description}, nil
		case v.Outcome == Broken:
			v.Summary = "Your test does not compile with a wrong version of the game."
			return v, nil
		}
	}
	return Verdict{Outcome: Passed, Summary: fmt.Sprintf("Your test accepts the right game, and catches all %d wrong ones.", len(wrong))}, nil
}
