// Package cause finds the function that makes a test fail, by experiment. It
// puts the course's functions in the place of the learner's, and runs the test
// again. It works on a copy, and has no part in whether the learner passes.
package cause

import (
	"context"
	"path"
	"slices"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// A Case is a failure to explain.
type Case struct {
	Job    suite.Job    // what was built
	Model  source.Files // the course's code
	Plan   suite.Plan   // what was run
	Result suite.Result // and what came of it
}

// A Finding is a declaration that is at fault. It has no Name if no experiment has shown one.
type Finding struct {
	Package, Name string
	Others        bool // the test still fails when only this one is the course's
}

// Find looks for the cause of a failure. It takes one build, unless a constant is to blame.
func Find(ctx context.Context, tools toolchain.Toolchain, c Case) (Finding, error) {
	l, err := newLab(ctx, tools, c)
	if err != nil {
		return Finding{}, err
	}
	defer l.close()
	if len(l.spares) == 0 || !l.passesWithAll() {
		if l.err != nil {
			return Finding{}, l.err
		}
		return findConstant(ctx, tools, c)
	}
	if l.passes(nil) { // the failure does not come again, so an experiment would show nothing
		return Finding{}, l.err
	}
	i, others := search(len(l.spares), l.passes, l.passesEverything)
	if i < 0 || l.err != nil {
		return Finding{}, l.err
	}
	return Finding{path.Dir(l.spares[i].File), l.spares[i].Name(), others}, nil
}

// search returns which of n functions is at fault, or -1. passes says whether
// the test passes when those that it is given are the course's, and is true of
// all n. passesEverything says the same of all the tests.
//
// A function is blamed only if both experiments point to it: the test cannot
// pass without the course's version, and the learner's fails among the course's.
// Either alone would blame a learner who divides the work in another way.
func search(n int, passes, passesEverything func(courses []int) bool) (culprit int, others bool) {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	allBut := func(own ...int) []int { return without(all, own) }

	cure := withoutTeams(smallest(all, passes), passes)
	for _, i := range cure {
		if !passes(allBut(i)) {
			return i, len(cure) > 1
		}
	}

	// The course's version of a right function may cure the test, by never calling
	// the one that is wrong. Another test then shows which of the two that is.
	for _, i := range smallest(all, func(own []int) bool { return !passes(allBut(own...)) }) {
		if passes([]int{i}) && !passesEverything(allBut(i)) && passesEverything(all) {
			return i, false
		}
	}
	return -1, false
}

// smallest returns a part of items that is enough, and from which nothing can
// be left out. All of them together must be enough, and none at all must not.
// Each member takes one binary search.
func smallest(items []int, enough func([]int) bool) (needed []int) {
	for len(items) > 0 {
		tooFew, plenty := 0, len(items)
		for plenty-tooFew > 1 {
			middle := (tooFew + plenty) / 2
			if enough(slices.Concat(needed, items[:middle])) {
				plenty = middle
			} else {
				tooFew = middle
			}
		}
		needed = append(needed, items[plenty-1])
		items = items[:plenty-1]
		if len(items) > 0 && enough(needed) {
			break
		}
	}
	slices.Sort(needed)
	return needed
}

// mostInACure limits withoutTeams, whose work doubles with each function.
const mostInACure = 7

// withoutTeams returns the smallest part of cure that still passes. Functions
// that share their work in the learner's own way can only be left out together,
// which smallest does not try. It returns nothing if cure is too long to be sure.
func withoutTeams(cure []int, passes func([]int) bool) []int {
	if len(cure) > mostInACure {
		return nil
	}
	parts := [][]int{nil}
	for _, i := range cure {
		for _, part := range parts {
			parts = append(parts, append(slices.Clone(part), i))
		}
	}
	slices.SortStableFunc(parts, func(a, b []int) int { return len(a) - len(b) })
	for _, part := range parts[1 : len(parts)-1] {
		if passes(part) {
			return part
		}
	}
	return cure
}

func without(items, gone []int) []int {
	return slices.DeleteFunc(slices.Clone(items), func(i int) bool { return slices.Contains(gone, i) })
}
