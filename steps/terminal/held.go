package terminal

import (
	"sync/atomic"

	"github.com/nsf/termbox-go"
)

// After ReportReleases, these take the place of termbox.EventKey for each key
// whose release can be seen. They have the same Key and Ch.
const (
	EventPress   termbox.EventType = 101 + iota // the key went down
	EventRepeat                                 // it is still down, and the system repeats it
	EventRelease                                // it came up; with no Key and no Ch, every key did
)

// releasesWanted is true from ReportReleases until Close.
var releasesWanted atomic.Bool

// ReportReleases asks to be told when keys are let go, until Close. A browser
// can tell, and so can a terminal that has the kitty keyboard protocol.
// Elsewhere nothing changes, so a program must still take termbox.EventKey.
// Control keys such as Ctrl-C always arrive as that.
//
// When the window loses the focus, every key is released. A key that is down
// at Ctrl-Z may never be.
func ReportReleases() {
	if events == nil {
		return
	}
	writing.Lock()
	defer writing.Unlock()
	if !releasesWanted.Swap(true) {
		reportReleases()
	}
}

// A phase is a moment in the press of a key. The numbers are those of the kitty
// protocol, and the book's pages send the same.
type phase int

const (
	typed    phase = iota // pressed, and no release will follow
	pressed               // EventPress
	repeated              // EventRepeat
	released              // EventRelease
)

// in returns ev as the event for a phase.
func (p phase) in(ev termbox.Event) termbox.Event {
	ev.Type = [...]termbox.EventType{termbox.EventKey, EventPress, EventRepeat, EventRelease}[p]
	return ev
}
