//go:build unix

package terminal

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/nsf/termbox-go"
)

// A terminal that has the kitty keyboard protocol can send each press, repeat
// and release of a key as an escape sequence. Only the code is always there:
//
//	Esc [ code:shifted:base ; modifiers:phase ; text u
//
// An arrow has the code 1, and its usual letter in place of the u. The rest is
// at https://sw.kovidgoyal.net/kitty/keyboard-protocol/
const (
	// 31 asks for every part of that sequence, and 1004 for focusLost.
	// Other terminals ignore what they do not know.
	startReleases = "\x1b[>31u\x1b[?1004h"
	stopReleases  = "\x1b[<u\x1b[?1004l"
	focusLost     = "\x1b[O"
)

// The bits of the modifiers.
const (
	shift = 1
	ctrl  = 4
	locks = 64 | 128 // Caps Lock and Num Lock
)

// kittyKeys holds the codes of keys that are no character, and of the number
// pad: first with Num Lock on, and then with it off.
var kittyKeys = map[int]termbox.Key{
	9: termbox.KeyTab, 13: termbox.KeyEnter, 27: termbox.KeyEsc, 32: termbox.KeySpace, 127: termbox.KeyBackspace2,
	57403: termbox.KeyArrowLeft, 57405: termbox.KeyArrowRight, 57407: termbox.KeyArrowUp, 57401: termbox.KeyArrowDown,
	57417: termbox.KeyArrowLeft, 57418: termbox.KeyArrowRight, 57419: termbox.KeyArrowUp, 57420: termbox.KeyArrowDown,
	57414: termbox.KeyEnter,
}

// A kittyKey is one such sequence, taken apart.
type kittyKey struct {
	id        kittyID
	base      rune // what the key types on a US keyboard, or 0
	text      rune // what it typed, or 0
	modifiers int
	phase     phase
}

// A kittyID stands for one key of the keyboard, whatever it types.
type kittyID struct {
	code int
	last byte // of the sequence
}

// parseKitty takes apart what follows Esc and [.
func parseKitty(sequence string) (k kittyKey, ok bool) {
	fields, last := sequence[:len(sequence)-1], sequence[len(sequence)-1]
	if !strings.Contains("uABCD", string(rune(last))) || strings.Trim(fields, "0123456789:;") != "" {
		return k, false
	}
	// number returns part j of field i, or 0 if that is left out.
	number := func(i, j int) int {
		field := strings.Split(fields+";;", ";")[i]
		n, _ := strconv.ParseInt(strings.Split(field+"::", ":")[j], 10, 32)
		return int(n)
	}
	k = kittyKey{
		id:   kittyID{max(number(0, 0), 1), last},
		base: rune(number(0, 2)), text: rune(number(2, 0)),
		modifiers: max(number(1, 0)-1, 0) &^ locks,
		phase:     max(phase(number(1, 1)), pressed),
	}
	return k, k.phase <= released
}

// event returns the key that another terminal would send for k, if any.
func (k kittyKey) event() (ev termbox.Event, ok bool) {
	ch := rune(k.id.code)
	switch key, named := kittyKeys[k.id.code]; {
	case k.id.last != 'u':
		ev.Key = sequences["\x1b["+string(rune(k.id.last))]
		return ev, k.modifiers == 0 && k.id.code == 1
	case named:
		ev.Key = key
		return ev, k.modifiers&^shift == 0
	case k.modifiers == ctrl:
		if !unicode.Is(unicode.Latin, ch) && ch > unicode.MaxASCII {
			ch = k.base // Ctrl-C must work in every layout
		}
		ev.Key = termbox.KeyCtrlA + termbox.Key(ch-'a')
		return ev, 'a' <= ch && ch <= 'z'
	case k.text != 0:
		ch = k.text
	}
	ev.Ch = ch // Shift, F13 and the like have codes that are not printable
	return ev, k.modifiers&^shift == 0 && ch != ' ' && unicode.IsPrint(ch)
}

// feedKitty emits the event for a key in the kitty protocol.
func (d *decoder) feedKitty(k kittyKey) {
	if k.phase == released {
		if d.down == nil {
			d.down = map[kittyID]termbox.Event{}
		}
		if ev, ok := d.down[k.id]; ok { // as it was pressed, though Shift may have changed
			delete(d.down, k.id)
			d.emit(released.in(ev))
		}
		return
	}
	ev, ok := k.event()
	_, isDown := d.down[k.id]
	switch {
	case !ok:
	case k.modifiers == ctrl, d.down == nil, !isDown && len(d.down) == maxDown:
		d.emit(typed.in(ev))
	case k.phase == repeated && isDown:
		d.emit(repeated.in(d.down[k.id]))
	default:
		d.down[k.id] = ev
		d.emit(pressed.in(ev))
	}
}

// releaseAll lets go of every key, since their releases go to another window.
func (d *decoder) releaseAll() {
	if len(d.down) > 0 {
		clear(d.down)
		d.emit(released.in(termbox.Event{}))
	}
}
