package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/tty"
	"example.com/blockfall/steps/terminal"
)

// pollEvery is how often watch reads the files. It compares their text, since
// some file systems send no events and keep only rough times.
const pollEvery = 50 * time.Millisecond

var errChanged = errors.New("the files have changed")

// A keyPress is one of the keys that watch takes.
type keyPress rune

func (k keyPress) Error() string { return "the key " + string(k) + " was pressed" }

func (r *runner) watch(ctx context.Context, args []string) error {
	it, err := r.chosen(ctx, args)
	for news := ""; err == nil && it != nil; {
		it, news, err = r.watchItem(ctx, it, news)
	}
	if ctx.Err() != nil || err == keyPress('q') {
		r.say("")
		return nil
	}
	return err
}

// watchItem checks one item at every save, and returns the one to watch next:
// after a pass, or when another runner has made another one current. news tells
// of the pass that led here.
func (r *runner) watchItem(ctx context.Context, it *course.Item, news string) (*course.Item, string, error) {
	fresh := !r.ws.Started(it)
	if err := r.begin(ctx, it, study.FromPassing, news == ""); err != nil {
		return nil, "", err
	}
	for ; ; news = "" {
		if err := r.study().Restore(ctx, it); err != nil {
			return nil, "", err
		}
		untilSave, stop := r.untilChange(ctx, it)
		passed, err := r.watchOnce(untilSave, it, fresh, news)
		stop()
		fresh = errors.As(err, new(keyPress))
		switch err {
		case nil, errChanged:
		case keyPress('h'):
			r.say("")
			r.sayFailure(r.hint(ctx, []string{it.ID}))
		case keyPress('p'):
			r.sayFailure(r.playGame(ctx, it, nil))
		default:
			return nil, "", err
		}
		if passed {
			r.say("")
			next, _, err := r.study().Next(ctx)
			if next == nil && err == nil {
				err = r.sayNext(ctx)
			}
			return next, r.paint(green, "You have passed "+it.ID+".") + " ", err
		}
		if !r.ws.Started(it) {
			return nil, "", fmt.Errorf("%s is gone. To make it again, run: %s", r.ws.Folder(it), r.command("start", it.ID))
		}
		if other, err := r.course.Item(r.ws.Current()); err == nil && other.ID != it.ID {
			r.clear()
			return other, "", nil
		}
	}
}

// sayFailure tells of an error that does not end the watch.
func (r *runner) sayFailure(err error) {
	if err != nil && err != errSaid {
		r.say("%v", err)
	}
}

// watchOnce gives a verdict, unless the item is fresh: its task, a hint or
// what the game printed then stays on the screen. Without a pass, it waits for the end of ctx.
func (r *runner) watchOnce(ctx context.Context, it *course.Item, fresh bool, news string) (passed bool, err error) {
	if fresh {
		r.send()
	} else {
		if r.onTerminal() {
			r.say("Checking...")
		}
		result, err := r.checkAndSend(ctx, it)
		if err != nil {
			return false, err
		}
		r.clear()
		r.sayResult(it, result)
		r.sayClassAgain(ctx)
		if result.Outcome == check.Passed {
			return true, nil
		}
	}
	keys := "Ctrl-C quits."
	if r.onTerminal() {
		if keys = "p play, q quit."; study.HasHints(it) {
			keys = "h hint, " + keys
		}
	}
	r.say("\n%s  %sWatching %s for saves. %s", time.Now().Format(time.TimeOnly), news, it.ID, keys)
	<-ctx.Done()
	return false, context.Cause(ctx)
}

// untilChange returns a context that ends with errChanged when the item's files
// change, or the current item does, and with a keyPress. So a save also ends a
// check of older code.
func (r *runner) untilChange(parent context.Context, it *course.Item) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	state := func() string {
		files, err := r.ws.Read(it)
		return fmt.Sprint(files.Fingerprint(), err, r.ws.Current())
	}
	before, done := state(), make(chan struct{})
	keyboard := tty.Save()
	if r.onTerminal() {
		keyboard.Listen()
	}
	go func() {
		defer close(done)
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pollEvery):
			}
			if key := terminal.Fold(keyboard.Key()); strings.ContainsRune("hpq", key) {
				cancel(keyPress(key))
			} else if state() != before {
				cancel(errChanged)
			}
		}
	}()
	return ctx, func() {
		cancel(nil)
		<-done
		keyboard.Restore()
	}
}

// clear empties the window, if there is one.
func (r *runner) clear() {
	if r.onTerminal() {
		fmt.Fprint(r.out, "\x1b[H\x1b[2J")
	} else {
		r.say("")
	}
}
