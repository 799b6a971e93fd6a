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

// test builds a whole program with its tests, and runs them. newFirst is as for order.
func (t trial) test(ctx context.Context, files source.Files, newFirst bool) (Verdict, toolchain.CompileError, error) {
	s, errs, err := t.build(ctx, files, t.item.Kind != course.Test)
	if err != nil {
		return Verdict{}, nil, err
	} else if s == nil {
		return t.broken(errs), errs, nil
	}
	defer s.Close()
	r, err := s.Run(ctx, suite.Plan{Tests: t.order(files, newFirst || t.item.Kind != course.Lesson), Scenes: s.Scenes(), Limit: t.content.Limit})
	v := t.verdict(r)
	if v.Outcome == Passed && len(s.Scenes()) > 0 {
		v.Summary += " I also played your game, and it works."
	}
	return v, nil, err
}

// order returns the names of the tests in groups, which run one after another:
// those of each lesson in turn. With newFirst, the item's own come before them.
func (t trial) order(files source.Files, newFirst bool) (groups [][]string) {
	byLesson := map[int][]string{}
	for file, text := range files.Tests() {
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
