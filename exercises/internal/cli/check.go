package cli

import (
	"context"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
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
	if err := r.restoreGiven(ctx, it); err != nil {
		return err
	}
	files, v, err := r.judge(ctx, it)
	if err != nil {
		return err
	}
	r.sayVerdict(it, files, v)
	if v.Outcome != check.Passed {
		return errSaid
	}
	p, err := r.ws.Progress(ctx)
	if err == nil {
		r.sayNext(p)
	}
	return err
}

// restoreGiven puts back those of the course's files that the learner deleted.
func (r *runner) restoreGiven(ctx context.Context, it *course.Item) error {
	content, err := it.Content()
	if err != nil {
		return err
	}
	names, err := r.ws.Restore(ctx, it, content.Given)
	for _, name := range names {
		r.ws.Notify(filepath.Join(r.ws.Folder(it), name) + " was missing, and has been put back.")
	}
	return err
}

// judge checks the item's folder, records the result, and returns the files that it checked.
func (r *runner) judge(ctx context.Context, it *course.Item) (source.Files, check.Verdict, error) {
	files, err := r.ws.Read(it)
	if err != nil {
		return nil, check.Unreadable(err), nil
	}
	v, err := r.checker().Check(ctx, it, files, r.ws.Folder(it))
	if err != nil {
		return nil, v, err
	}
	return files, v, r.ws.Update(ctx, func(p *workspace.Progress) {
		if v.Outcome == check.Passed {
			p.Passed[it.ID] = files.Fingerprint()
		} else if p.Passed[it.ID] == files.Fingerprint() { // any other pass comes back with an undo
			delete(p.Passed, it.ID)
		}
	})
}

func (r *runner) sayVerdict(it *course.Item, files source.Files, v check.Verdict) {
	word := r.paint(red, "FAIL")
	switch v.Outcome {
	case check.Passed:
		word = r.paint(green, "PASS")
	case check.Unfinished:
		word = r.paint(yellow, "NOT YET")
	}
	if r.onTerminal() {
		v.Summary, v.Detail = wrap(v.Summary), wrap(v.Detail)
		if strings.Count(v.Detail, "\n") > 14 { // with the rest, more than 24 rows
			v.Detail += "\n\n" + r.paint(bold, "Scroll up if you cannot see the start of this message.")
		}
	}
	r.say("%s  %s\n\n%s\n", word, r.paint(bold, it.String()), strings.TrimSpace(v.String()+"\n"+v.Figure))

	if content, err := it.Content(); err == nil {
		for _, name := range content.Given.Names() {
			if text, ok := files[name]; ok && text != content.Given[name] {
				r.say("%s differs from the course's copy,\nwhich is the one that was checked. Delete yours to get the course's back.\n", filepath.Join(r.ws.Folder(it), name))
			}
		}
	}
	switch {
	case v.Outcome == check.Passed && (it.Kind != course.Lesson || v.Detail != ""):
		r.say("Play it, and compare it with the model answer:\n%s", indent(r.command("play", it.ID)+"\n"+r.command("solution", it.ID)))
	case v.Outcome == check.Broken && inCheckout():
		r.say("The usual errors are explained in %s", filepath.Join("docs", "troubleshooting.md"))
	case v.Outcome == check.Failed && it.Kind == course.Lesson:
		r.say("To compare with the course's code: %s", r.command("solution", it.ID))
	case v.Outcome == check.Failed:
		r.say("For a hint: %s", r.command("hint", it.ID))
	}
}
