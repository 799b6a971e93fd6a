// Package terminal opens the terminal for a game, delivers its keys, and puts
// it back as it was. Every step uses it in the same way:
//
//	events, err := terminal.Open()
//	if err != nil {
//		return err
//	}
//	defer terminal.Close()
//	for ev := range events {
//		if terminal.IsQuit(ev) {
//			break
//		}
//		terminal.Show(width, height, draw)
//	}
//
// Call its functions from one goroutine only.
//
// termbox draws the screen. This package does the rest of what a program in a
// terminal needs, so that no step has to: it reads the keys, obeys signals, and
// restores the terminal however the game ends. That takes more code than the
// game of step 8, and more Go than its lessons teach. You can use the package
// without reading it. If you do read it, each job has its files:
//
//   - terminal.go, show.go, preview.go, wide.go and held.go are what a game
//     calls. Start there.
//   - input, decode and kitty turn the bytes of a Unix terminal into keys, in
//     place of termbox, which loses or misreads some.
//   - fold makes a key the same under Caps Lock and in other alphabets.
//   - queue keeps the events until the game takes them.
//   - watchdog and discard restore the terminal when a game is stuck.
//   - suspend obeys Ctrl-Z.
//   - system and ioctl hold what differs between Unix, Windows and the browser.
//
// The package termtest, beside them, lets a test play a program in a terminal.
package terminal

import (
	"errors"
	"strings"
	"sync"
	"unicode"

	"github.com/nsf/termbox-go"
)

var (
	// events is the queue of the open terminal, or nil while it is closed.
	events *queue

	// writing is locked while we write to the terminal, so that the watchdog
	// does not write at the same time.
	writing sync.Mutex
)

// Open takes over the terminal and returns a channel of its events, which is
// never closed. An error is one sentence that tells the player what to do.
//
// Keys that were typed before the call are dropped.
//
// The first event is always a resize. The others are resizes and keys:
// characters, control keys such as Enter, and the four arrows. Characters
// arrive as Fold returns them. The 4, 6, 2 and 8 of a number pad are arrows,
// if the terminal tells them from other digits.
//
// Ctrl-C overtakes keys that are still waiting. A signal to stop and a closed
// window arrive as Ctrl-C too. The program then has one second to call Close,
// or it is ended. Ctrl-Z arrives as a key, and a later Show suspends the
// program until the shell's fg command.
func Open() (<-chan termbox.Event, error) {
	if events != nil {
		return nil, errors.New("the terminal is already open: call terminal.Open only once")
	}
	q := newQueue()
	if err := start(q); err != nil {
		return nil, err
	}
	events = q
	go q.deliver(resize(termbox.Size()))
	go watchdog(q)
	return q.out, nil
}

// Close puts the terminal back as Open found it. A second call does nothing.
func Close() {
	if events == nil {
		return
	}
	writing.Lock()
	defer writing.Unlock()
	stop()
	releasesWanted.Store(false)
	close(events.closed)
	events = nil
}

// IsQuit reports whether ev asks the program to end: q or Ctrl-C.
func IsQuit(ev termbox.Event) bool {
	return ev.Type == termbox.EventKey && (ev.Ch == 'q' || ev.Key == termbox.KeyCtrlC)
}

// SetTitle sets the window's title. Close puts the old one back where the
// terminal can do that, and elsewhere leaves the title empty.
func SetTitle(text string) {
	if events == nil {
		return
	}
	// The terminal would obey a control character, not show it.
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
	writing.Lock()
	defer writing.Unlock()
	setTitle(text)
}

// Bell rings the terminal's bell.
func Bell() {
	if events == nil {
		return
	}
	writing.Lock()
	defer writing.Unlock()
	bell()
}
