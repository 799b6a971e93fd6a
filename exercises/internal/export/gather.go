package export

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
)

// A Feature is an exercise that Gather was asked to add, and what came of that.
type Feature struct {
	Addition
	Item     *course.Item
	Answered bool // the learner has an answer that passes
}

// Gather adds those of Features that ids names, each with the learner's answer if that passes.
func (e *Export) Gather(ctx context.Context, s study.Study, ids []string) ([]Feature, error) {
	var features []Feature
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if !slices.Contains(Features, id) {
			return nil, fmt.Errorf("%q cannot be added. These can: %s", id, strings.Join(Features, ", "))
		}
		it, err := s.Course.Item(id)
		if err != nil {
			return nil, err
		}
		answer, err := passingAnswer(ctx, s, it)
		if err != nil {
			return nil, err
		}
		added, err := e.Add(s.Course, it, answer)
		if err != nil {
			return nil, err
		}
		features = append(features, Feature{added, it, answer != nil})
	}
	return features, nil
}

// passingAnswer returns the learner's files for an exercise if they pass, or else nil.
func passingAnswer(ctx context.Context, s study.Study, it *course.Item) (source.Files, error) {
	if passes, err := s.Passes(ctx, it); err != nil || !passes {
		return nil, err
	}
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	files, err := s.Workspace.Read(it)
	return check.Own(content, files), err
}

// News tells the learner what came of a feature.
func (e *Export) News(f Feature) string {
	news := f.Item.ID + " " + f.Item.Title + ": "
	switch {
	case f.Already:
		return news + "added before, so nothing was changed."
	case !f.Answered:
		news += "only its tests and its starter were added.\n" +
			"    You have no answer that passes. Write the feature in your game, or pass\n" +
			"    the exercise and export again."
	case len(f.ByHand) == 0:
		news += "your answer was merged."
	default:
		news += "only a part of your answer was merged."
	}
	if len(f.ByHand) > 0 {
		news += fmt.Sprintf("\n    Change by hand: %s.\n    %s shows how: + is a line to add, and - one to remove.",
			strings.Join(f.ByHand, ", "), filepath.Join(e.Dir, f.Diff))
	}
	return news
}
