package cause

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSearchFindsOneOfTheFaults(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		n := 1 + random.IntN(100)
		faults := random.Perm(n)[:1+random.IntN(min(n, 3))]
		runs := 0
		passes := func(courses []int) bool {
			runs++
			return !slices.ContainsFunc(faults, func(i int) bool { return !slices.Contains(courses, i) })
		}
		got, others := search(n, passes, passes)
		if got != slices.Min(faults) || others != (len(faults) > 1) || runs > 11*len(faults) {
			t.Fatalf("among %d with the faults %v, got %d, %v after %d runs", n, faults, got, others, runs)
		}
	}
}

func TestARightFunctionThatCallsAWrongOneIsNotBlamed(t *testing.T) {
	// The learner's 0 calls 1, which is wrong. The course's 0 does not call it.
	passes := func(courses []int) bool { return slices.Contains(courses, 0) || slices.Contains(courses, 1) }
	everything := func(courses []int) bool { return slices.Contains(courses, 1) }
	if got, _ := search(3, passes, everything); got != 1 {
		t.Errorf("got %d, want 1", got)
	}
	if got, _ := search(3, passes, passes); got != -1 {
		t.Errorf("with no test that tells them apart, got %d, want neither", got)
	}
}

func TestFunctionsThatAreRightOnlyTogetherAreNotBlamed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		n := 3 + random.IntN(20)
		order := random.Perm(n)
		caller, helper, wrong := order[0], order[1], order[2]
		passes := func(courses []int) bool {
			return slices.Contains(courses, wrong) && slices.Contains(courses, caller) == slices.Contains(courses, helper)
		}
		if got, others := search(n, passes, passes); got != wrong || others {
			t.Fatalf("where %d and %d share their work, got %d, %v, want %d alone", caller, helper, got, others, wrong)
		}
	}
}
