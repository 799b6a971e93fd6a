package terminal

import (
	"sync/atomic"

	"github.com/nsf/termbox-go"
)

// maxWaiting limits the memory that a flood of keys can take. Beyond it the
// oldest keys are dropped, so that a q after the flood still arrives.
const maxWaiting = 16384

var (
	ctrlC = termbox.Event{Type: termbox.EventKey, Key: termbox.KeyCtrlC}
	ctrlZ = termbox.Event{Type: termbox.EventKey, Key: termbox.KeyCtrlZ}
)

// resize returns the event for a new size of the window.
func resize(width, height int) termbox.Event {
	return termbox.Event{Type: termbox.EventResize, Width: width, Height: height}
}

// A queue holds events until the game takes them. It keeps accepting more,
// however busy the game is: that is how Ctrl-C is seen in an endless loop.
type queue struct {
	in, out chan termbox.Event

	quitting chan struct{} // closed at the first Ctrl-C
	closed   chan struct{} // closed by Close

	// These two are notes for the next Show.
	resized, suspendWanted atomic.Bool
}

func newQueue() *queue {
	return &queue{
		in:       make(chan termbox.Event),
		out:      make(chan termbox.Event),
		quitting: make(chan struct{}),
		closed:   make(chan struct{}),
	}
}

// post adds ev to the queue. It returns false once the terminal is closed.
func (q *queue) post(ev termbox.Event) bool {
	select {
	case q.in <- ev:
		return true
	case <-q.closed:
		return false
	}
}

// deliver hands the game size, and then each posted event, until Close.
func (q *queue) deliver(size termbox.Event) {
	waiting := []termbox.Event{size}
	var layout keyboard
	for !isClosed(q.closed) { // select alone might still send an event
		// Sending on a nil channel waits for ever, so with nothing to send
		// the select below chooses between its other cases.
		var out chan termbox.Event
		var next termbox.Event
		if len(waiting) > 0 {
			out, next = q.out, waiting[0]
		}
		select {
		case ev := <-q.in:
			if ev.Type == termbox.EventResize {
				size = ev
				q.resized.Store(true)
			}
			if ev == ctrlC && !isClosed(q.quitting) {
				q.suspendWanted.Store(false)
				close(q.quitting)
			}
			waiting = add(waiting, layout.fold(ev))
		case out <- next:
			waiting = waiting[1:]
			if next == ctrlZ && !isClosed(q.quitting) {
				// The game has seen the key. One more event makes sure that
				// it calls Show after this note.
				q.suspendWanted.Store(true)
				waiting = add(waiting, size)
			}
		case <-q.closed:
			return
		}
	}
}

// add returns the waiting events with ev in its place among them.
func add(waiting []termbox.Event, ev termbox.Event) []termbox.Event {
	last := len(waiting) - 1
	switch {
	case last < 0:
		return append(waiting, ev)
	case waiting[last] == ctrlC:
		return waiting // nothing matters after Ctrl-C
	case ev == ctrlC && waiting[0].Type == termbox.EventResize:
		return append(waiting[:1], ev) // the first event is always a resize
	case ev == ctrlC:
		return append(waiting[:0], ev)
	case ev.Type == termbox.EventResize && waiting[last].Type == termbox.EventResize:
		return append(waiting[:last], ev) // only the newest size matters
	case len(waiting) == maxWaiting:
		return append(waiting[1:], ev)
	}
	return append(waiting, ev)
}

// isClosed reports, without waiting, whether c has been closed.
func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
