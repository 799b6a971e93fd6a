package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
	"github.com/aymanbagabas/go-udiff"
)

// hasHints is false of a lesson, and of any exercise after "kit -no-answers".
func hasHints(it *course.Item) bool {
	_, err := it.Hints()
	return err == nil
}

func (r *runner) hint(ctx context.Context, args []string) error {
	it, err := r.chosen(ctx, args)
	if err != nil {
		return err
	}
	if it.Kind == course.Lesson {
		r.say("A lesson has no hints: each Your turn has its answer folded below it.\nTo see what to write next:\n%s\nTo see how your code differs from the course's:\n%s",
			indent(r.command("check", it.ID)), indent(r.command("solution", it.ID)))
		return nil
	}
	hints, err := it.Hints()
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("this copy of the course has no hints for %s", it.ID)
	} else if err != nil {
		return err
	}
	var seen uint
	all := uint(len(hints))
	err = r.ws.Update(ctx, func(p *workspace.Progress) {
		seen = min(p.Hints[it.ID], all)
		p.Hints[it.ID] = min(seen+1, all)
	})
	if err != nil {
		return err
	}
	for i := range all {
		if i == seen || seen == all { // after the last one, show them all
			r.say("%s\n\n%s\n", r.paint(bold, fmt.Sprintf("Hint %d of %d for %s", i+1, all, it.ID)), r.plain(hints[i]))
		}
	}
	if seen+1 < all {
		r.say("For the next one: %s", r.command("hint", it.ID))
	} else {
		r.say("For the model answer: %s", r.command("solution", it.ID))
	}
	return nil
}

func (r *runner) solution(ctx context.Context, args []string) error {
	apply := r.flags.Bool("apply", false, "")
	it, err := r.named("solution", args)
	if err != nil {
		return err
	}
	content, err := study.Answer(it)
	if err != nil {
		return err
	}
	if *apply {
		return r.applySolution(ctx, it)
	}

	own, whose := content.Starter, "the starter"
	if r.ws.Started(it) {
		files, err := r.ws.Read(it)
		if err != nil {
			return err
		}
		own, whose = files.Code(), "your code"
		if it.Kind == course.Test {
			own = source.Files{content.Only[0]: files[content.Only[0]]}
		}
	}
	r.say("%s\n", r.paint(bold, it.String()))
	if diff := r.diff(it, own, content.Solution.InOrderOf(own)); diff == "" {
		r.say("Your code is the same as the model answer.")
	} else {
		r.say("Lines with - are only in %s. Lines with + are only in the model answer.\n\n%s", whose, diff)
	}
	if it.Kind == course.Lesson {
		return nil
	}
	why, err := it.Explanation()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil {
		r.say("\n%s\n\n%s", r.paint(bold, "Why it works"), r.plain(why))
	}
	return err
}

func (r *runner) applySolution(ctx context.Context, it *course.Item) error {
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	backup, err := r.study().Solve(ctx, it)
	r.sayBackup(backup)
	if err != nil {
		return err
	}
	r.say("The model answer is in %s.\n%s", r.ws.Folder(it), indent(r.command("check", it.ID)))
	return nil
}

// diff returns the changes that turn own into model.
func (r *runner) diff(it *course.Item, own, model source.Files) string {
	var lines []string
	for _, name := range own.With(model).Names() {
		diff := udiff.Unified(filepath.Join(r.ws.Folder(it), name), name+" in the model answer", own[name], model[name])
		for line := range strings.Lines(diff) {
			switch line = strings.TrimSuffix(line, "\n"); {
			case strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "+++ "):
				line = r.paint(bold, line)
			case strings.HasPrefix(line, "-"):
				line = r.paint(red, line)
			case strings.HasPrefix(line, "+"):
				line = r.paint(green, line)
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
