package terminal

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nsf/termbox-go"
)

// name returns a short word for an event.
func name(ev termbox.Event) string {
	names := map[termbox.Key]string{
		termbox.KeyArrowUp: "up", termbox.KeyArrowDown: "down",
		termbox.KeyArrowLeft: "left", termbox.KeyArrowRight: "right",
		termbox.KeySpace: "space", termbox.KeyCtrlC: "ctrl-c", termbox.KeyCtrlZ: "ctrl-z",
	}
	if mark := map[termbox.EventType]string{EventPress: "+", EventRepeat: "=", EventRelease: "-"}[ev.Type]; mark != "" {
		return mark + name(typed.in(ev))
	}
	switch {
	case ev.Type == termbox.EventResize:
		return fmt.Sprintf("%dx%d", ev.Width, ev.Height)
	case ev.Ch != 0:
		return string(ev.Ch)
	case names[ev.Key] != "":
		return names[ev.Key]
	}
	return fmt.Sprint("key", int(ev.Key))
}

func letter(ch rune) termbox.Event {
	return termbox.Event{Type: termbox.EventKey, Ch: ch}
}

// running returns a queue for an 80x24 window.
func running(t *testing.T) *queue {
	q := newQueue()
	go q.deliver(resize(80, 24))
	t.Cleanup(func() { close(q.closed) })
	return q
}

// take returns the names of the next n events.
func take(q *queue, n int) string {
	var names []string
	for range n {
		names = append(names, name(<-q.out))
	}
	return strings.Join(names, " ")
}

func TestOrderOfEvents(t *testing.T) {
	a, b, q := letter('a'), letter('b'), letter('q')
	for _, test := range []struct {
		name   string
		posted []termbox.Event
		want   string
	}{
		{"q keeps its place", []termbox.Event{a, q, b}, "80x24 a q b"},
		{"Ctrl-C overtakes keys", []termbox.Event{a, b, ctrlC, a}, "80x24 ctrl-c"},
		{"resizes merge", []termbox.Event{a, resize(1, 1), resize(2, 2), b}, "80x24 a 2x2 b"},
		{"letters fold", []termbox.Event{letter('Q'), letter('ㅂ'), letter('ㅋ'), letter('ㅡ'), letter('ㅖ')}, "80x24 q q z m p"},
	} {
		events := running(t)
		for _, ev := range test.posted {
			events.post(ev)
		}
		if got := take(events, len(strings.Fields(test.want))); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestLayoutsFold(t *testing.T) {
	for typed, want := range map[string]string{
		"йцфывячсзкЙФіб": "qwasdzxcprqas,",
		"ςασδζχψπρΑΣ;":   "wasdzxcprasq",
		"שדגזסבפר/'":     "asdzxcprqw",
		";/'ф;/'":        ";/'a;/'", // punctuation is itself unless the layout has it for q or w
		"α;a;ש;":         "aqa;a;",
		"ÉöÇ":            "éöç",
	} {
		var layout keyboard
		if got := strings.Map(func(ch rune) rune { return layout.fold(letter(ch)).Ch }, typed); got != want {
			t.Errorf("%s folds to %s, want %s", typed, got, want)
		}
	}
	for _, layout := range layouts {
		if len(layout.theirs) != len(layout.ours) {
			t.Errorf("%c and %c differ in length", layout.theirs, layout.ours)
		}
	}
}

func TestBasicColors(t *testing.T) {
	const red, bold, reverse = termbox.ColorRed, termbox.AttrBold, termbox.AttrReverse
	for cell, want := range map[termbox.Cell]termbox.Cell{
		{Ch: '#', Fg: Gray | bold}:      {Ch: '#', Fg: bold},
		{Ch: '[', Fg: Orange | reverse}: {Ch: '[', Fg: reverse},
		{Ch: 'x', Fg: red, Bg: Orange}:  {Ch: 'x', Fg: reverse},
		{Ch: '#', Fg: Gray, Bg: Gray}:   {Ch: '#', Fg: reverse},
		{Ch: '#', Fg: red, Bg: red}:     {Ch: '#', Fg: red, Bg: red},
	} {
		got := []termbox.Cell{cell}
		if useBasicColors(got); got[0] != want {
			t.Errorf("%v becomes %v, want %v", cell, got[0], want)
		}
	}
}

func TestAFloodLosesItsOldestKeys(t *testing.T) {
	q := running(t)
	take(q, 1)
	q.post(letter('a'))
	for range maxWaiting - 1 {
		q.post(letter('b'))
	}
	q.post(letter('q'))
	if got, want := take(q, maxWaiting), strings.Repeat("b ", maxWaiting-1)+"q"; got != want {
		t.Errorf("got %q ... %q, want only b and then q", got[:9], got[len(got)-9:])
	}
}

func TestSuspendingWaitsUntilTheGameHasSeenCtrlZ(t *testing.T) {
	q := running(t)
	q.post(ctrlZ)
	take(q, 1)
	q.post(letter('a')) // returns only when the queue has dealt with all before it
	if q.suspendWanted.Load() {
		t.Error("Show would suspend before the game has seen Ctrl-Z")
	}
	if got, want := take(q, 3), "ctrl-z a 80x24"; got != want || !q.suspendWanted.Load() {
		t.Errorf("got %q and suspendWanted = %v, want %q and true", got, q.suspendWanted.Load(), want)
	}
}

func TestIsQuit(t *testing.T) {
	for ev, want := range map[termbox.Event]bool{
		letter('q'): true, ctrlC: true, letter('c'): false, ctrlZ: false, resize(3, 3): false,
		{Type: termbox.EventKey, Key: termbox.KeyEsc}: false,
	} {
		if got := IsQuit(ev); got != want {
			t.Errorf("IsQuit(%s) = %v, want %v", name(ev), got, want)
		}
	}
}
