package export

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// Features lists the exercises that can be added to a game. Each only adds to
// its step, and its tests hold in every later one.
var Features = []string{"2.1", "3.1", "3.4", "4.1", "5.1", "6.1", "8.1", "8.5"}

// How far a feature has been added.
const (
	asTask   = "task"   // its tests and its starter
	asAnswer = "answer" // its tests and an answer
)

// An Addition says what Add did.
type Addition struct {
	Already bool     // the game had as much already, so nothing
	ByHand  []string // the declarations that could not be merged
	Diff    string   // the file that shows those
}

// Fits returns why one of the Features cannot be added to an item's game, if it cannot.
func Fits(feature, game *course.Item) error {
	if feature.Step > game.Step {
		return fmt.Errorf("%s needs the game of lesson %d or later, and this is the game of lesson %d", feature.ID, feature.Step, game.Step)
	}
	if feature.ID == "8.5" && game.Step > 8 {
		return errors.New("from lesson 9 on, the game keeps high scores already: leave 8.5 out")
	}
	return nil
}

// Add adds the tests of one of the Features to the game, and merges an answer to it.
// With no answer it merges the starter, and an answer can follow later.
func (e *Export) Add(c *course.Course, it *course.Item, answer source.Files) (Addition, error) {
	if err := Fits(it, e.item); err != nil {
		return Addition{}, err
	}
	content, err := it.Content()
	if err != nil {
		return Addition{}, err
	}
	base, err := c.Source(it.Step)
	if err != nil {
		return Addition{}, err
	}
	had, adds := e.marker.Features[it.ID], asAnswer
	if answer == nil {
		answer, adds = content.Starter, asTask
	}
	if had == adds || had == asAnswer || it.ID == e.item.ID {
		return Addition{Already: true}, nil
	} else if had == asTask {
		base = content.Starter
	}

	m := merger{game: e.files, base: e.moved(base.Code(), it), answer: e.moved(answer.Code(), it)}
	if err := m.merge(); err != nil {
		return Addition{}, fmt.Errorf("%s cannot be added until this is fixed: %w", it.ID, err)
	}
	e.files, e.marker.Features[it.ID] = m.game, adds
	if had == "" {
		_, slug, _ := strings.Cut(it.Folder, "-")
		e.files["feature_"+strings.ReplaceAll(slug, "-", "_")+"_test.go"] = e.moved(content.Given, it)["exercise_test.go"]
	}
	a := Addition{ByHand: m.left}
	if len(m.left) > 0 {
		a.Diff = "by-hand-" + it.ID + "-" + adds + ".diff"
		e.files[a.Diff] = m.diff
	}
	return a, nil
}

// Test runs the tests of a saved export, with no network. If they fail,
// toolchain.Failed is true of the error.
func (e *Export) Test(ctx context.Context) (output string, err error) {
	cmd := toolchain.Go(e.Dir, "test", "-trimpath", "-timeout=60s", "./...")
	cmd.Env = append(cmd.Env, "GOPROXY=off")
	return cmd.Run(ctx)
}
