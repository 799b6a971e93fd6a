package cli

import (
	"cmp"
	"context"
	"path/filepath"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/study"
)

// fromFlags adds -course and -mine. Once they are parsed, the result says which was given.
func (r *runner) fromFlags() func() (study.From, error) {
	theirs, mine := r.flags.Bool("course", false, ""), r.flags.Bool("mine", false, "")
	return func() (study.From, error) {
		switch {
		case *theirs && *mine:
			return 0, usagef("give -course or -mine, not both")
		case *theirs:
			return study.FromCourse, nil
		case *mine:
			return study.FromMine, nil
		}
		return study.FromPassing, nil
	}
}

func (r *runner) start(ctx context.Context, args []string) error {
	chosen := r.fromFlags()
	words, err := r.parse(args, 1)
	from, conflict := chosen()
	if err := cmp.Or(err, conflict); err != nil {
		return err
	}
	var it *course.Item
	if len(words) == 1 {
		it, err = r.item(words[0])
	} else {
		it, _, err = r.study().Next(ctx)
	}
	if err != nil {
		return err
	} else if it == nil {
		return r.sayNext(ctx)
	}
	if r.member().Left() {
		defer r.sayClass(ctx)
	}
	return r.begin(ctx, it, from, true)
}

// begin starts an item, and says what to do. Without the task, what is on the screen stays there.
func (r *runner) begin(ctx context.Context, it *course.Item, from study.From, withTask bool) error {
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	opening, err := r.study().Start(ctx, it, from)
	if err != nil {
		return err
	}
	r.say("%s\n", r.paint(bold, it.String()))
	if it.Kind != course.Lesson && withTask {
		r.say("%s\n", r.plain(it.Text))
		if r.onTerminal() {
			r.say("%s\n", r.paint(bold, "That was the task for "+it.ID+". Scroll up for its start, or read it in your editor."))
		}
	}
	if opening.Origin != "" {
		r.sayOpening("Made", it, opening)
	} else {
		r.say("You have %s already, and it is as you left it.", r.ws.Folder(it))
		if from == study.FromCourse {
			r.say("To back it up and take the course's code:\n%s", indent(r.command("reset -course", it.ID)))
		} else if from == study.FromMine {
			r.say("To back it up and take your code from the lesson before:\n%s", indent(r.command("reset -mine", it.ID)))
		}
	}
	text, err := r.textPath(ctx, it)
	if err != nil {
		return err
	}
	r.say("\n  Read   %s", text)
	for _, name := range it.Open {
		if file := filepath.Join(r.ws.Folder(it), name); disk.Exists(file) {
			r.say("  Open   %s", file)
		} else {
			r.say("  Make   %s", file)
		}
	}
	r.say("  Play   %s\n  Check  %s", r.command("play", it.ID), r.command("check", it.ID))
	if study.HasHints(it) {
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

func (r *runner) sayOpening(verb string, it *course.Item, o study.Opening) {
	if o.Notice != "" {
		r.ws.Notify(o.Notice)
	}
	r.say("%s %s,\nwith %s.", verb, r.ws.Folder(it), o.Origin)
	if o.LeftBehind != "" {
		r.say("Your own does not pass yet. It is still in %s.\nTo bring it along as it is, or once it passes:\n%s", o.LeftBehind, indent(r.command("reset -mine", it.ID)))
	}
}

func (r *runner) reset(ctx context.Context, args []string) error {
	chosen := r.fromFlags()
	it, err := r.named("reset", args)
	from, conflict := chosen()
	if err := cmp.Or(err, conflict); err != nil {
		return err
	}
	if !r.ws.Started(it) {
		return r.begin(ctx, it, from, true)
	}
	if err := r.ws.Prepare(ctx); err != nil {
		return err
	}
	opening, err := r.study().Reset(ctx, it, from)
	if r.sayBackup(opening.Backup); err == nil {
		r.sayOpening("Reset", it, opening)
	}
	return err
}

func (r *runner) sayBackup(folder string) {
	if folder != "" {
		r.say("Your old files are in %s", folder)
	}
}
