// Package ui shows a game in the terminal, and passes on the keys and the time.
//
// Only this file touches the terminal or asks the computer for the time. The rest
// of the package is ordinary methods of an app, which tests call directly.
package ui

import (
	"time"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// An Opening is how one game begins.
type Opening struct {
	Game   *rules.Game
	Loaded bool            // the game is from a file
	Moves  []gamefile.Move // to be played before the player gets the keys
}

// Options say how to play. They are the same for every game, and nothing changes them.
type Options struct {
	Wait      bool // stand still before and after a file's moves, until a key is pressed
	BotPieces int  // how many pieces the bot plays after the moves
	Keys      keymap.Map
	Scores    *scores.Store       // where results go
	Recording *gamefile.Recording // nil for none
	Sound     bool
	NoColor   bool
	Touch     bool // a phone: no help for keys, and only one panel
}

// maxLate is the most that the game catches up after it should have woken.
// If the computer or the terminal hangs for longer, the player does not pay.
const maxLate = 250 * time.Millisecond

// Run takes over the terminal until the player quits.
func Run(first Opening, opts Options) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	a := newApp(first, opts)
	defer a.rank() // last, since a slow disk must not keep the terminal waiting
	defer terminal.Close()

	terminal.SetTitle("Blockfall")
	terminal.ReportReleases()
	play(a, events)
	return nil
}

// show draws the app, and reports whether the window is big enough for it.
func show(a *app) bool {
	width, height := a.size()
	return terminal.Show(width, height, func() {
		cols, rows := termbox.Size()
		a.draw(shifted(termbox.SetCell, (cols-width)/2, (rows-height)/2))
	})
}

// play sleeps until a key comes or the app's next change is due, and passes it on.
func play(a *app, events <-chan termbox.Event) {
	start := time.Now() // when the app's clock was at zero
	timer := time.NewTimer(never)
	defer timer.Stop()

	for a.state != finished {
		visible := show(a)
		if a.bell && a.Sound {
			terminal.Bell()
		}
		a.bell = false
		if !visible {
			a.pause()
		}

		due := a.nextChange()
		timer.Reset(due - time.Since(start))
		ev := termbox.Event{Type: termbox.EventNone}
		select {
		case ev = <-events:
		case <-timer.C:
		}
		if lost := time.Since(start) - due - maxLate; lost > 0 {
			start = start.Add(lost)
		}
		shown := a.state
		a.advanceTo(time.Since(start).Truncate(time.Millisecond))

		switch {
		case !visible && isPress(ev) && ev.Ch == 'q': // as the screen says, whatever the keys are
			return
		case !visible:
			a.overhear(ev)
		case a.state == asking && shown != asking:
			a.overhear(ev)
			overhearWaiting(a, events)
		default:
			a.handle(ev)
		}
	}
}

// overhearWaiting uses up the keys that were typed before the question appeared.
func overhearWaiting(a *app, events <-chan termbox.Event) {
	for {
		select {
		case ev := <-events:
			a.overhear(ev)
		default:
			return
		}
	}
}
