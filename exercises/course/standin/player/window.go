package player

import (
	"errors"
	"slices"
	"time"

	"github.com/nsf/termbox-go"
)

// errNoTerminal is what a program gets where there is no terminal.
var errNoTerminal = errors.New("there is no terminal here")

// A window is what the stand-in's termbox shows its cells in. The program and
// the scene take turns, so it needs no lock.
type window struct {
	missing       bool // Open fails
	opened, open  bool
	width, height int
	events        chan termbox.Event

	shown   Screen
	first   Screen        // the first that was shown
	changed chan struct{} // has a value if there is news since the scene last looked
	onClose func()

	burst      int // frames since burstStart, or since the last event
	burstStart time.Time
	restless   bool
}

func (w *window) Open() error {
	if w.missing {
		return errNoTerminal
	}
	w.opened, w.open = true, true
	w.events = make(chan termbox.Event, 1024) // earlier keys are dropped, as in a terminal
	w.announce()
	return nil
}

func (w *window) Close() {
	w.open, w.shown = false, Screen{}
	w.onClose()
	w.announce()
}

func (w *window) Size() (width, height int) { return w.width, w.height }

func (w *window) NextEvent() termbox.Event { return <-w.events }

// Post drops an event that there is no room for, or no terminal.
func (w *window) Post(ev termbox.Event) {
	w.burst = 0
	select {
	case w.events <- ev:
	default:
	}
}

func (w *window) Show(cells []termbox.Cell, width int) {
	w.shown = Screen{width, append(w.shown.Cells[:0], cells...)}
	if w.first.Cells == nil {
		w.first = Screen{width, slices.Clone(cells)}
	}
	w.announce()
	w.rest()
}

// rest makes frames take time, once a program is seen to draw without a pause.
// synctest's clock moves only while every goroutine waits.
func (w *window) rest() {
	const mostFrames, frameTime = 50, 20 * time.Millisecond
	if time.Since(w.burstStart) > time.Millisecond {
		w.burst, w.burstStart = 0, time.Now()
	}
	w.burst++
	if w.burst > mostFrames {
		w.restless = true
	}
	if w.restless {
		time.Sleep(frameTime)
	}
}

// announce wakes the scene, if it is waiting.
func (w *window) announce() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}
