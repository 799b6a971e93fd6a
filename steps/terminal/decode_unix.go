//go:build unix

package terminal

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/nsf/termbox-go"
)

// A Unix terminal sends bytes. A letter is its UTF-8 bytes, and most other
// keys are an escape sequence: the byte Esc and a few more. Replies, mouse
// reports and the marks around pasted text are escape sequences too.
const (
	esc        = 0x1b
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"

	maxSequence = 48 // longer than any sequence that means something here
	maxDown     = 32 // more keys than anyone can hold
)

// sequences are the keys that we know. Terminals send arrows in two ways.
var sequences = map[string]termbox.Key{
	"\x1b[A": termbox.KeyArrowUp, "\x1bOA": termbox.KeyArrowUp,
	"\x1b[B": termbox.KeyArrowDown, "\x1bOB": termbox.KeyArrowDown,
	"\x1b[C": termbox.KeyArrowRight, "\x1bOC": termbox.KeyArrowRight,
	"\x1b[D": termbox.KeyArrowLeft, "\x1bOD": termbox.KeyArrowLeft,

	// The number pad, in the mode that termbox asks for: 8, 2, 6, 4 and Enter.
	"\x1bOx": termbox.KeyArrowUp, "\x1bOr": termbox.KeyArrowDown,
	"\x1bOv": termbox.KeyArrowRight, "\x1bOt": termbox.KeyArrowLeft,
	"\x1bOM": termbox.KeyEnter,
}

// The other keys of the number pad are Esc, O and one of padLetters.
const padLetters, padKeys = "jklmnopqsuwy", "*+,-./013579"

// A decoder turns bytes into keys, one byte at a time, so it does not matter
// how they were split between reads. It drops what it does not know.
type decoder struct {
	emit    func(termbox.Event) // is called with each key
	held    []byte              // an unfinished letter or sequence
	skip    int                 // how many more bytes to drop
	pasting bool

	// down holds the keys that are down. It is nil until a first release shows
	// that this terminal reports them.
	down map[kittyID]termbox.Event

	answered func() // is called when the terminal answers whoAreYou
}

// feed takes the next byte, and emits a key if that byte completes one.
func (d *decoder) feed(b byte) {
	switch {
	case termbox.Key(b) == termbox.KeyCtrlC: // counts wherever it is
		d.reset()
		d.key(termbox.KeyCtrlC)
	case b == esc:
		d.held, d.skip = append(d.held[:0], b), 0
	case d.skip > 0:
		d.skip--
	case len(d.held) > 0 && d.held[0] == esc:
		d.feedSequence(b)
	default:
		d.feedText(b)
	}
}

func (d *decoder) feedText(b byte) {
	if utf8.RuneStart(b) {
		d.held = d.held[:0] // what came before was not UTF-8
	}
	d.held = append(d.held, b)
	if !utf8.FullRune(d.held) {
		return
	}
	ch, _ := utf8.DecodeRune(d.held)
	d.held = d.held[:0]
	switch {
	case d.pasting, ch == utf8.RuneError:
	case ch <= ' ' || ch == 0x7f:
		d.key(termbox.Key(ch))
	default:
		d.emit(termbox.Event{Type: termbox.EventKey, Ch: ch})
	}
}

func (d *decoder) feedSequence(b byte) {
	if len(d.held) < maxSequence {
		d.held = append(d.held, b)
	}
	switch d.held[1] {
	case '[', 'O': // numbers and punctuation, and then a letter or ~
		if len(d.held) == 2 || ' ' <= b && b <= '?' {
			return
		}
	case ']', 'P', 'X', '^', '_': // any text, and then a bell or the next Esc
		if b != '\a' {
			return
		}
	} // Anything else is Alt and one key.

	d.obey(string(d.held))
	d.held = d.held[:0]
}

// obey does what a whole sequence means.
func (d *decoder) obey(sequence string) {
	kind, last := sequence[1], sequence[len(sequence)-1]
	switch {
	case sequence == pasteStart, sequence == pasteEnd:
		d.pasting = sequence == pasteStart
	case sequence == "\x1b[M": // a mouse report: the button, x and y follow
		d.skip = 3
	case sequence == "\x1b[[": // F1 to F5 on the Linux console: a letter follows
		d.skip = 1
	case d.pasting:
	case sequence == focusLost:
		d.releaseAll()
	case strings.HasPrefix(sequence, "\x1b[?") && last == 'c':
		d.answered()
	case kind == '[':
		if k, ok := parseKitty(sequence[2:]); ok {
			d.feedKitty(k)
		}
	case sequences[sequence] != 0:
		d.key(sequences[sequence])
	case kind == 'O' && len(sequence) == 3:
		if i := strings.IndexByte(padLetters, last); i >= 0 {
			d.emit(termbox.Event{Type: termbox.EventKey, Ch: rune(padKeys[i])})
		}
	}
}

// timeout returns how long to wait for the next byte before calling giveUp,
// or zero if the decoder is not in the middle of anything.
func (d *decoder) timeout() time.Duration {
	switch {
	case d.pasting:
		return 250 * time.Millisecond
	case len(d.held) > 0 || d.skip > 0:
		return 50 * time.Millisecond
	}
	return 0
}

// giveUp stops waiting for the rest. An Esc with nothing after it was the key.
func (d *decoder) giveUp() {
	if string(d.held) == "\x1b" && !d.pasting {
		d.key(termbox.KeyEsc)
	}
	d.reset()
}

func (d *decoder) reset() {
	d.held, d.skip, d.pasting = d.held[:0], 0, false
}

func (d *decoder) key(key termbox.Key) {
	d.emit(termbox.Event{Type: termbox.EventKey, Key: key})
}
