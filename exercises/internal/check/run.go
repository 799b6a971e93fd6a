package check

import (
	"context"
	"errors"
	"maps"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// build builds a game with its tests. If it does not compile, there is no suite.
func (t trial) build(ctx context.Context, files source.Files, scenes bool) (*suite.Suite, toolchain.CompileError, error) {
	s, err := suite.Build(ctx, t.Toolchain, suite.Job{Item: t.item, Files: files, Folder: t.Folder, Scenes: scenes})
	var errs toolchain.CompileError
	if errors.As(err, &errs) {
		return nil, errs, nil
	}
	return s, nil, err
}

// exercise builds an exercise's game with its tests, runs them, and plays it.
func (t trial) exercise(ctx context.Context, files source.Files) (Verdict, error) {
	isTest := t.item.Kind == course.Test // there, the game is the course's
	s, errs, err := t.build(ctx, files, !isTest)
	if err != nil {
		return Verdict{}, err
	} else if s == nil {
		return t.broken(errs), nil
	}
	defer s.Close()
	plan := suite.Plan{Tests: t.order(declsOf(files.Tests()), true), Scenes: s.Scenes(), Limit: t.content.Limit}
	r, err := s.Run(ctx, plan)
	switch {
	case err != nil:
		return Verdict{}, err
	case r.Ending == suite.Passed:
		return t.passed(r, plan), nil
	case isTest:
		return t.verdict(r), nil
	}
	return t.withCause(ctx, t.verdict(r), failure{files, plan, r}, t.content.Solution)
}

// passed is the verdict on a plan that has passed.
func (t trial) passed(r suite.Result, plan suite.Plan) Verdict {
	v := t.verdict(r)
	if len(plan.Scenes) > 0 && len(r.Remarks) == 0 {
		v.Summary += " I also played your game, and that went well."
	} else if len(plan.Scenes) > 0 {
		v.Summary += " I also played your game, and noticed this:"
	}
	return v
}

// order returns the names of the tests among decls in groups, which run one after another:
// those of each lesson in turn. With newFirst, the item's own come before them.
func (t trial) order(decls []source.Decl, newFirst bool) (groups [][]string) {
	byLesson := map[int][]string{}
	for _, d := range decls {
		if !d.IsTest() {
			continue
		}
		n := t.content.Since[d.File]
		if newFirst && slices.Contains(t.content.First, d.Name()) {
			n = -1
		}
		byLesson[n] = append(byLesson[n], d.Name())
	}
	for _, n := range slices.Sorted(maps.Keys(byLesson)) {
		groups = append(groups, slices.Sorted(slices.Values(byLesson[n])))
	}
	return groups
}
