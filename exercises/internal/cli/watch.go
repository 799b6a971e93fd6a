package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
)

// pollEvery is how often watch reads the files. It compares their text, since
// some file systems send no events and keep only rough times.
const pollEvery = 50 * time.Millisecond

var errChanged = errors.New("the files have changed")

func (r *runner) watch(ctx context.Context, args []string) error {
	it, err := r.chosen(ctx, args)
	for news := ""; err == nil && it != nil; {
		it, news, err = r.watchItem(ctx, it, news)
	}
	if ctx.Err() != nil {
		r.say("")
		return nil // Ctrl-C is the way to quit
	}
	return err
}

// watchItem checks one item at every save, and returns the one to watch next:
// after a pass, or when another runner has made another one current. news tells
// of the pass that led here.
func (r *runner) watchItem(ctx context.Context, it *course.Item, news string) (*course.Item, string, error) {
	fresh := !r.ws.Started(it)
	if err := r.begin(ctx, it, opening{brief: news != ""}); err != nil {
		return nil, "", err
	}
	for ; ; fresh, news = false, "" {
		if err := r.restoreGiven(ctx, it); err != nil {
			return nil, "", err
		}
		untilSave, stop := r.untilChange(ctx, it)
		passed, err := r.watchOnce(untilSave, it, fresh, news)
		stop()
		if err != nil && !errors.Is(err, errChanged) {
			return nil, "", err
		}
		p, err := r.ws.Progress(ctx)
		switch {
		case err != nil:
			return nil, "", err
		case passed && r.next(p) == nil:
			r.sayNext(p)
			return nil, "", nil
		case passed:
			r.say("")
			return r.next(p), r.paint(green, "You have passed "+it.ID+".") + " ", nil
		case !r.ws.Started(it):
			return nil, "", fmt.Errorf("%s is gone. To make it again, run: %s", r.ws.Folder(it), r.command("start", it.ID))
		}
		if other, err := r.course.Item(p.Current); err == nil && other.ID != it.ID {
			r.clear()
			return other, "", nil
		}
	}
}

// watchOnce gives a verdict, unless the item is fresh: its task then stays on
// the screen. Without a pass, it waits for the end of ctx.
func (r *runner) watchOnce(ctx context.Context, it *course.Item, fresh bool, news string) (passed bool, err error) {
	if !fresh {
		if r.onTerminal() {
			r.say("Checking...")
		}
		files, v, err := r.judge(ctx, it)
		if err != nil {
			return false, err
		}
		r.clear()
		r.sayVerdict(it, files, v)
		if v.Outcome == check.Passed {
			return true, nil
		}
	}
	r.say("\n%s  %sWatching %s for saves. Ctrl-C quits.", time.Now().Format(time.TimeOnly), news, it.ID)
	<-ctx.Done()
	return false, context.Cause(ctx)
}

// untilChange returns a context that ends with errChanged when the item's files
// change, or the current item does. So a save also ends a check of older code.
func (r *runner) untilChange(parent context.Context, it *course.Item) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	state := func() string {
		files, err := r.ws.Read(it)
		return fmt.Sprint(files.Fingerprint(), err, r.ws.Current())
	}
	before := state()
	go func() {
		for ctx.Err() == nil {
			if time.Sleep(pollEvery); state() != before {
				cancel(errChanged)
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// clear empties the window, if there is one.
func (r *runner) clear() {
	if r.onTerminal() {
		fmt.Fprint(r.out, "\x1b[H\x1b[2J")
	} else {
		r.say("")
	}
}
