package verify

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/export"
)

//go:embed together_test.go.txt
var togetherTest string

// together exports the game of part one with the model answers of all the features, first
// to last, and then last to first in a small well, and runs the tests.
// module is a prepared workspace.
func together(ctx context.Context, c *course.Course, module string) error {
	lesson, err := c.Item(strconv.Itoa(course.PartOne))
	if err != nil {
		return err
	}
	content, err := lesson.Content()
	if err != nil {
		return err
	}
	usual := content.Solution.With(source.Files{"together_test.go": togetherTest})
	small, err := usual.Substitute(`board.go "= 10" -> "= 7"  board.go "= 20" -> "= 12"`)
	if err != nil {
		return err
	}
	ids := slices.Clone(export.Features)
	for _, game := range []source.Files{usual, small} {
		if err := exportWith(ctx, c, module, lesson, game, ids); err != nil {
			return fmt.Errorf("adding %v: %w", ids, err)
		}
		slices.Reverse(ids)
	}
	return nil
}

// exportWith exports game as the learner's folder for a lesson, adds the features, and runs the tests.
func exportWith(ctx context.Context, c *course.Course, module string, lesson *course.Item, game source.Files, ids []string) error {
	if err := game.Write(filepath.Join(module, lesson.Folder)); err != nil {
		return err
	}
	dir := filepath.Join(module, "_together")
	defer os.RemoveAll(dir)
	e, err := export.Open(dir, "", lesson, os.DirFS(module))
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := addModelAnswer(c, e, id); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
	}
	if _, err := e.Save(); err != nil {
		return err
	}
	out, err := e.Test(ctx)
	if toolchain.Failed(err) {
		return fmt.Errorf("their tests fail:\n%s", out)
	}
	return err
}

func addModelAnswer(c *course.Course, e *export.Export, id string) error {
	it, err := c.Item(id)
	if err != nil {
		return err
	}
	content, err := it.Content()
	if err != nil {
		return err
	}
	a, err := e.Add(c, it, content.Solution)
	if err == nil && len(a.ByHand) > 0 {
		err = fmt.Errorf("the model answer's %v cannot be merged", a.ByHand)
	}
	return err
}
