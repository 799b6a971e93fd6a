//go:build !unix

package terminal

import "github.com/nsf/termbox-go"

// pollEvents posts termbox's events. On Windows and in the browser, keys
// arrive whole and not as bytes, so there is nothing to decode.
func pollEvents(q *queue) {
	for {
		ev := termbox.PollEvent()
		if ev.Type == termbox.EventError {
			q.post(ctrlC)
			return
		}
		// A page gives the phase of a key in N. On Windows N is 0, for typed.
		p := phase(ev.N)
		ev.N = 0
		switch {
		case ev.Type != termbox.EventKey:
		case releasesWanted.Load() && ev != ctrlC:
			ev = p.in(ev)
		case p == released:
			continue
		}
		if !q.post(ev) {
			return
		}
	}
}

// There is no Ctrl-Z to obey here, and the screen never stops reading.

func suspend(*queue) error { return nil }
func discard()             {}

// A page always reports releases, and Windows never does.

func reportReleases() {}

// The watchdog calls both of these, and termbox.Close does both jobs.

func restoreTyping() {}

func restoreScreen() {
	if termbox.IsInit {
		stop()
	}
}
