package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
)

func (r *runner) hint(ctx context.Context, args []string) error {
	it, err := r.chosen(ctx, args)
	if err != nil {
		return err
	}
	if err := r.prepareToCheck(ctx, it); err != nil {
		return err
	}
	h, err := r.study().Hint(ctx, it)
	if err != nil {
		return err
	}
	name := source.Short(h.Name)
	about, answer := it.ID, r.command("solution", it.ID, name)
	if name != "" {
		about = "`" + name + "`"
	}
	if len(h.Texts) == 0 {
		r.sayNoHints(it, h, answer)
		return nil
	}
	all := len(h.Texts)
	for i, text := range h.Texts {
		if i == h.Seen || h.Seen == all { // after the last one, show them all
			r.say("%s\n\n%s\n", r.paint(bold, fmt.Sprintf("Hint %d of %d for %s", i+1, all, about)), r.plain(text))
		}
	}
	if h.Seen+1 < all {
		r.say("For the next one: %s", r.command("hint", it.ID))
	} else {
		r.say("For the model answer: %s", answer)
	}
	return nil
}

// prepareToCheck is for hint and solution, which check a lesson to see where the learner is.
func (r *runner) prepareToCheck(ctx context.Context, it *course.Item) error {
	if it.Kind != course.Lesson || !r.ws.Started(it) {
		return nil
	}
	return r.ws.Prepare(ctx)
}

func (r *runner) sayNoHints(it *course.Item, h study.Hints, answer string) {
	if h.Name == "" {
		r.say("There is no hint for where you are now. To see what to do next:\n%s", indent(r.command("check", it.ID)))
		return
	}
	r.say("`%s` has no hints, because the lesson shows its code.\n", source.Short(h.Name))
	if h.Section != (check.Section{}) {
		r.say("Read     %v", h.Section)
	}
	r.say("Compare  %s", answer)
}

func (r *runner) solution(ctx context.Context, args []string) error {
	apply := r.flags.Bool("apply", false, "")
	words, err := r.parse(args, 2)
	if err != nil {
		return err
	}
	it, err := r.named("solution", words[:min(1, len(words))])
	if err != nil {
		return err
	}
	name := strings.Join(words[1:], "")
	if *apply && name != "" {
		return usagef("-apply writes the whole model answer, so it takes no name")
	} else if *apply {
		return r.applySolution(ctx, it)
	}
	if err := r.prepareToCheck(ctx, it); err != nil {
		return err
	}
	c, err := r.study().Compare(ctx, it, name)
	if err != nil {
		return err
	}
	r.say("%s\n", r.paint(bold, it.String()))
	r.sayComparison(it, name, c)
	if it.Kind == course.Lesson || name != "" {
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
	if _, err := study.Answer(it); err != nil {
		return err
	}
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

func (r *runner) sayComparison(it *course.Item, name string, c study.Comparison) {
	r.say("%s", r.study().Preface(it, name, c))
	for _, part := range c.Parts {
		title := c.Title(part)
		if it.Kind == course.Program {
			r.say("\n%s\n%s", r.paint(bold, title), strings.TrimSpace(part.Model))
		} else {
			r.say("\n%s\n%s", r.paint(bold, title), r.paintDiff(part.Diff()))
		}
	}
	if len(c.Others) > 0 {
		r.say("\n%s", wrap("These differ too, and may well be right: "+strings.Join(c.Others, ", ")+". To compare one:"))
		r.say("%s", indent(r.command("solution", it.ID, c.Others[0])))
	}
}

func (r *runner) paintDiff(diff string) string {
	lines := strings.Split(diff, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "-") {
			lines[i] = r.paint(red, line)
		} else if strings.HasPrefix(line, "+") {
			lines[i] = r.paint(green, line)
		}
	}
	return strings.Join(lines, "\n")
}
