//go:build go1.25

// This file makes a page of the book termbox's window.
// docs/internal/book/assets/worker.js is its other half.

package termbox

import (
	"encoding/binary"
	"slices"
	"syscall/js"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// underWideLetter is sent for the cell that a wide letter hides.
const underWideLetter = -1

func init() {
	if host := js.Global().Get("terminal"); host.Truthy() {
		p := &pageWindow{host: host, events: make(chan Event, 1024)}
		p.onKey = js.FuncOf(p.keyPressed)
		page = p
	}
}

// A pageWindow is the terminal in a page. It never changes size.
type pageWindow struct {
	host   js.Value
	onKey  js.Func
	events chan Event
	shown  []Cell
}

func (p *pageWindow) Open() error {
	p.shown = nil
	p.host.Set("onkey", p.onKey)
	return nil
}

func (p *pageWindow) Close() {
	p.host.Set("onkey", js.Null())
}

func (p *pageWindow) Size() (width, height int) {
	return p.host.Get("width").Int(), p.host.Get("height").Int()
}

// Show sends the cells to the page, if they have changed. A cell is three
// little-endian 32-bit numbers: its character, foreground and background.
func (p *pageWindow) Show(cells []Cell, _ int) {
	if slices.Equal(cells, p.shown) {
		return
	}
	p.shown = append(p.shown[:0], cells...)
	data := make([]byte, 0, 12*len(cells))
	hidden := false
	for _, c := range cells {
		if hidden {
			c.Ch = underWideLetter
		}
		hidden = !hidden && runewidth.RuneWidth(c.Ch) == 2
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Ch))
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Fg))
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Bg))
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	p.host.Call("draw", array)
}

func (p *pageWindow) NextEvent() Event { return <-p.events }

// Post must not block, so it drops an event when the queue is full.
func (p *pageWindow) Post(ev Event) {
	select {
	case p.events <- ev:
	default:
	}
}

// keys holds the keys that are no character, by the browser's names for them.
var keys = map[string]Key{
	"ArrowUp": KeyArrowUp, "ArrowDown": KeyArrowDown, "ArrowLeft": KeyArrowLeft, "ArrowRight": KeyArrowRight,
	" ": KeySpace, "Enter": KeyEnter, "Backspace": KeyBackspace2, "Control+c": KeyCtrlC,
}

// keyPressed takes a key's name and its phase. The phase, which the book's
// keys.js explains, goes to package terminal in the field N.
func (p *pageWindow) keyPressed(_ js.Value, args []js.Value) any {
	name := args[0].String()
	ev := Event{Type: EventKey, N: args[1].Int()}
	if key, ok := keys[name]; ok {
		ev.Key = key
	} else if ch, size := utf8.DecodeRuneInString(name); size < len(name) {
		return nil
	} else if size > 0 {
		ev.Ch = ch
	}
	p.Post(ev)
	return nil
}
