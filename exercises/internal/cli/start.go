package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

func (r *runner) start(ctx context.Context, args []string) error {
	catchUp := r.flags.Bool("course", false, "")
	words, err := r.parse(args, 1)
	if err != nil {
		return err
	}
	if len(words) == 0 {
		p, err := r.ws.Progress(ctx)
		if err != nil {
			return err
		}
		it := r.next(p)
		if it == nil {
			r.sayNext(p)
			return nil
		}
		words = []string{it.ID}
	}
	it, err := r.item(words[0])
	if err != nil {
		return err
	}
	return r.begin(ctx, it, opening{catchUp: *catchUp})
}

// An opening is a way to begin an item.
type opening struct {
	catchUp bool // take the course's code, and not the learner's from the lesson before
	brief   bool // leave the task out, so that what is on the screen stays there
}

// begin makes the item's folder if it has none, makes the item the current
// one, and says what to do.
func (r *runner) begin(ctx context.Context, it *course.Item, how opening) error {
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	created, origin := false, ""
	if !r.ws.Started(it) {
		var files source.Files
		var err error
		if files, origin, err = r.firstFiles(ctx, it, how.catchUp); err != nil {
			return err
		}
		if created, err = r.ws.Create(ctx, it, files); err != nil {
			return err
		}
	}
	if err := r.ws.Update(ctx, func(p *workspace.Progress) { p.Current = it.ID }); err != nil {
		return err
	}

	r.say("%s\n", r.paint(bold, it.String()))
	if it.Kind != course.Lesson && !how.brief {
		r.say("%s\n", r.plain(it.Text))
		if r.onTerminal() {
			r.say("%s\n", r.paint(bold, "That was the task for "+it.ID+". Scroll up for its start, or read it in your editor."))
		}
	}
	switch {
	case created:
		r.say("Made %s%s", r.ws.Folder(it), origin)
	case how.catchUp:
		r.say("You have %s already, and it is as you left it.\nTo back it up and take the course's code:\n%s", r.ws.Folder(it), indent(r.command("reset -course", it.ID)))
	default:
		r.say("You have %s already, and it is as you left it.", r.ws.Folder(it))
	}
	text, err := r.textPath(ctx, it)
	if err != nil {
		return err
	}
	r.say("\n  Read   %s", text)
	for _, name := range it.Open {
		r.say("  Open   %s", filepath.Join(r.ws.Folder(it), name))
	}
	r.say("  Play   %s\n  Check  %s", r.command("play", it.ID), r.command("check", it.ID))
	if it.Kind != course.Lesson {
		r.say("  Hint   %s", r.command("hint", it.ID))
	}
	return nil
}

// textPath returns where the learner can read the lesson or the task.
func (r *runner) textPath(ctx context.Context, it *course.Item) (string, error) {
	switch {
	case it.Kind != course.Lesson:
		return filepath.Join(r.ws.Folder(it), "README.md"), nil
	case inCheckout():
		return filepath.Join(it.Path, "README.md"), nil
	}
	return r.ws.Lesson(ctx, it)
}

// firstFiles returns the files of a new folder, and the end of a sentence
// that says where the code came from.
func (r *runner) firstFiles(ctx context.Context, it *course.Item, catchUp bool) (files source.Files, origin string, err error) {
	content, err := it.Content()
	if err != nil {
		return nil, "", err
	}
	files = content.Given.With(content.Starter)
	if it.Kind != course.Lesson {
		return files.With(source.Files{"README.md": it.Text}), ", with the game, the task and the tests.", nil
	}
	n := it.Step
	if n == 1 {
		return files, ", with the tests. The rest is yours to write.", nil
	}
	before, err := r.course.Item(strconv.Itoa(n - 1))
	if err != nil {
		return nil, "", err
	}
	origin = fmt.Sprintf(",\nwith the course's code from lesson %d and the new tests.", n-1)
	if catchUp || !r.ws.Started(before) {
		return files, origin, nil
	}
	own, v, err := r.judge(ctx, before)
	if err != nil {
		return nil, "", err
	}
	if v.Outcome != check.Passed {
		return files, origin + fmt.Sprintf("\nYour own does not pass yet. It is still in %s.\nOnce it passes, this brings it along:\n%s",
			r.ws.Folder(before), indent(r.command("reset", it.ID))), nil
	}
	return content.Given.With(own.Code().MovedTo(it.Folder)), fmt.Sprintf(",\nwith your own code from lesson %d and the new tests.", n-1), nil
}

func (r *runner) reset(ctx context.Context, args []string) error {
	catchUp := r.flags.Bool("course", false, "")
	it, err := r.named("reset", args)
	if err != nil {
		return err
	}
	if !r.ws.Started(it) {
		return r.begin(ctx, it, opening{catchUp: *catchUp})
	}
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	files, origin, err := r.firstFiles(ctx, it, *catchUp)
	if err != nil {
		return err
	}
	if err := r.replace(ctx, it, files); err != nil {
		return err
	}
	r.say("Reset %s%s", r.ws.Folder(it), origin)
	return r.ws.Update(ctx, func(p *workspace.Progress) { delete(p.Hints, it.ID) })
}

// replace puts files in the item's folder, and says where the backup is.
func (r *runner) replace(ctx context.Context, it *course.Item, files source.Files) error {
	backup, err := r.ws.Replace(ctx, it, files)
	if backup != "" {
		r.say("Your old files are in %s", backup)
	}
	if err != nil {
		return err
	}
	return r.ws.Update(ctx, func(p *workspace.Progress) {
		p.Current = it.ID
		delete(p.Passed, it.ID)
	})
}
