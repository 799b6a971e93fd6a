package verify

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/export"
)

//go:embed together_test.go.txt
var togetherTest string

// together exports lesson 8 with the model answers of all the features, first
// to last, and then last to first in a small well, and runs the tests.
// module is a prepared workspace.
func together(ctx context.Context, c *course.Course, module string) error {
	lesson, err := c.Item("8")
	if err != nil {
		return err
	}
	game, err := lesson.Content()
	if err != nil {
		return err
	}
	if err := game.Solution.Write(filepath.Join(module, lesson.Folder)); err != nil {
		return err
	}
	ids := slices.Clone(export.Features)
	for _, order := range []string{"forwards", "backwards"} {
		e, err := export.Open(filepath.Join(module, "_"+order), "example.com/together", lesson, os.DirFS(module))
		if err != nil {
			return err
		}
		for _, id := range ids {
			if err := addModelAnswer(c, e, id); err != nil {
				return fmt.Errorf("adding %s, %s: %w", id, order, err)
			}
		}
		if _, err := e.Save(); err != nil {
			return err
		}
		if err := (source.Files{"together_test.go": togetherTest}).Write(e.Dir); err != nil {
			return err
		}
		if order == "backwards" {
			if err := shrinkWell(e.Dir); err != nil {
				return err
			}
		}
		if out, err := e.Test(ctx); toolchain.Failed(err) {
			return fmt.Errorf("added %s, their tests fail:\n%s", order, out)
		} else if err != nil {
			return err
		}
		slices.Reverse(ids)
	}
	return nil
}

// shrinkWell gives an export a small well, as its owner may.
func shrinkWell(dir string) error {
	text, err := source.ReadText(os.DirFS(dir), "board.go")
	if err != nil {
		return err
	}
	small, err := source.Files{"board.go": text}.Substitute(`board.go "= 10" -> "= 7"  board.go "= 20" -> "= 12"`)
	if err != nil {
		return err
	}
	return small.Write(dir)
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
