package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
)

func (r *runner) check(ctx context.Context, args []string) error {
	it, err := r.opened(ctx, args)
	if err != nil {
		return err
	}
	if err := r.ws.Update(ctx, func(p *workspace.Progress) { p.Current = it.ID }); err != nil {
		return err
	}
	if err := r.study().Restore(ctx, it); err != nil {
		return err
	}
	result, err := r.study().Check(ctx, it)
	if err != nil {
		return err
	}
	r.sayResult(it, result)
	if result.Outcome != check.Passed {
		return errSaid
	}
	return r.sayNext(ctx)
}

func (r *runner) sayResult(it *course.Item, result study.Result) {
	style, text := cmp.Or(map[check.Outcome]string{check.Passed: green, check.Unfinished: yellow}[result.Outcome], red), result.String()
	if r.onTerminal() {
		if text = wrap(text); strings.Count(text, "\n") > 16 { // with the rest, more than 24 rows
			text += "\n\n" + r.paint(style, wrap(result.Word()+"  "+result.Summary)) + "\nScroll up if you cannot see the start of this message."
		}
	}
	r.say("%s  %s\n\n%s\n", r.paint(style, result.Word()), r.paint(bold, it.String()), text)
	_, noAnswer := study.Answer(it)
	switch {
	case result.Outcome == check.Passed && it.Kind != course.Lesson && noAnswer == nil:
		r.say("Play it, and compare it with the model answer:\n%s", indent(r.command("play", it.ID)+"\n"+r.command("solution", it.ID)))
	case result.Outcome == check.Broken && inCheckout():
		r.say("The usual errors are explained in %s", filepath.Join("docs", "troubleshooting.md"))
	case result.Outcome == check.Failed && it.Kind == course.Lesson:
		r.say("To compare with the course's code: %s", r.command("solution", it.ID))
	case result.Outcome == check.Failed && hasHints(it):
		r.say("For a hint: %s", r.command("hint", it.ID))
	}
}
