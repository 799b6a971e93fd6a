package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/layout"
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
	advise := r.startAdvice(ctx, it)
	result, err := r.checkAndSend(ctx, it)
	if err != nil {
		advise(result.Outcome)
		return err
	}
	spareRows := r.sayResult(it, result)
	passed := result.Outcome == check.Passed
	if passed {
		err = r.sayNext(ctx)
	}
	newsRows := r.sayClass(ctx)
	adviceRows := advise(result.Outcome) // last, since nobody should wait for it
	if r.onTerminal() && newsRows+adviceRows > spareRows {
		r.say("\n%s", r.reminder(result.Verdict))
	}
	if passed {
		return err
	}
	return errSaid
}

// screenRows is how many rows of a verdict a window of 24 has room for, with the prompt.
const screenRows = 22

// rowsTooMany returns by how many rows a verdict is too tall for the window.
func rowsTooMany(text, help string) int {
	return strings.Count("title\n\n"+text+"\n\n"+help+"\n", "\n") - screenRows
}

// sayResult shows a verdict. It returns how many more rows can follow while the headline stays in the window.
func (r *runner) sayResult(it *course.Item, result study.Result) (spareRows int) {
	title := r.paint(styleOf(result.Outcome), result.Word()) + "  " + r.paint(bold, it.String())
	text, help := result.String(), r.helpFor(it, result.Verdict)
	if r.onTerminal() {
		if result.Outcome == check.Failed || result.Outcome == check.Unfinished {
			result.Detail = layout.Crop(result.Detail, rowsTooMany(wrap(text), help)+1) // watch needs one more
		}
		text = wrap(result.String())
		spareRows = -rowsTooMany(text, help)
		if spareRows < 0 {
			reminder := r.reminder(result.Verdict)
			text += "\n\n" + reminder
			spareRows = -rowsTooMany(reminder, help)
		}
	}
	r.say("%s\n\n%s\n", title, text)
	if help != "" {
		r.say("%s", help)
	}
	return spareRows
}

func styleOf(outcome check.Outcome) string {
	switch outcome {
	case check.Passed:
		return green
	case check.Unfinished:
		return yellow
	}
	return red
}

// reminder takes the place of a headline that has left the window.
func (r *runner) reminder(v check.Verdict) string {
	again := r.paint(styleOf(v.Outcome), wrap(v.Word()+"  "+headline(v)))
	return again + "\nScroll up if you cannot see the start of this message."
}

// headline is what to repeat at the end of a long verdict.
func headline(v check.Verdict) string {
	if v.Function != "" {
		return fmt.Sprintf("The cause is in `%s`, at %v.", source.Short(v.Function), v.Place)
	}
	return v.Summary
}

// helpFor returns what the learner can try after a verdict, the smallest help first.
func (r *runner) helpFor(it *course.Item, v check.Verdict) string {
	if v.Outcome == check.Passed {
		if _, err := study.Answer(it); err != nil || it.Kind == course.Lesson {
			return ""
		}
		return "Play it, and compare it with the model answer:\n" + indent(r.command("play", it.ID)+"\n"+r.command("solution", it.ID))
	}
	var lines []string
	if v.Section != (check.Section{}) {
		lines = append(lines, "Read   "+v.Section.String())
	}
	if v.Outcome == check.Broken {
		if inCheckout() {
			lines = append(lines, "The usual errors are explained in "+filepath.Join("docs", "troubleshooting.md"))
		}
		return strings.Join(lines, "\n")
	}
	if study.BlamesGivenCode(it, v) {
		lines = append(lines, "Ours   "+r.command("solution", it.ID, source.Short(v.Function)))
	} else if study.HasHints(it) && (v.Next.Name == "" || v.Next.Turn) {
		lines = append(lines, "Hint   "+r.command("hint", it.ID))
	}
	if v.Function != "" {
		lines = append(lines, "Trace  "+r.command("trace", it.ID))
	}
	return strings.Join(lines, "\n")
}
