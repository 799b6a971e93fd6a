// This file is termbox's back end for a browser. The book compiles it beside
// termbox's own api_common.go, and assets/worker.js is its other half.

package termbox

import (
	"encoding/binary"
	"errors"
	"slices"
	"syscall/js"
	"unicode/utf8"
)

var (
	host          = js.Global().Get("terminal")
	width, height int
	cells, shown  []Cell
	events        = make(chan Event, 1024)
	inputMode     = InputEsc
	outputMode    = OutputNormal
	onKey         = js.FuncOf(keyPressed)
)

// Init starts taking keys from the page.
func Init() error {
	if !host.Truthy() {
		return errors.New("termbox: this page has no terminal")
	}
	width, height = host.Get("width").Int(), host.Get("height").Int()
	cells, shown = make([]Cell, width*height), nil
	host.Set("onkey", onKey)
	IsInit = true
	return Clear(ColorDefault, ColorDefault)
}

// Close stops taking keys.
func Close() {
	host.Set("onkey", js.Null())
	IsInit = false
}

// keys holds the keys that are no character, by the browser's names for them.
var keys = map[string]Key{
	"ArrowUp": KeyArrowUp, "ArrowDown": KeyArrowDown, "ArrowLeft": KeyArrowLeft, "ArrowRight": KeyArrowRight,
	" ": KeySpace, "Enter": KeyEnter, "Backspace": KeyBackspace2, "Control+c": KeyCtrlC,
}

// keyPressed must not block, so it drops a key when the queue is full. The key's
// phase, which assets/keys.js explains, goes to package terminal in the field N.
func keyPressed(_ js.Value, args []js.Value) any {
	name := args[0].String()
	ev := Event{Type: EventKey, N: args[1].Int()}
	if key, ok := keys[name]; ok {
		ev.Key = key
	} else if ch, size := utf8.DecodeRuneInString(name); size < len(name) {
		return nil
	} else if size > 0 {
		ev.Ch = ch
	}
	select {
	case events <- ev:
	default:
	}
	return nil
}

// PollEvent waits for a key. The window never changes size.
func PollEvent() Event { return <-events }

// Interrupt makes PollEvent return an EventInterrupt.
func Interrupt() { events <- Event{Type: EventInterrupt} }

// Flush sends the screen to the page, if it has changed. A cell is three
// little-endian 32-bit numbers: its character, foreground and background.
func Flush() error {
	if slices.Equal(cells, shown) {
		return nil
	}
	shown = append(shown[:0], cells...)
	data := make([]byte, 0, 12*len(cells))
	for _, c := range cells {
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Ch))
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Fg))
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Bg))
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	host.Call("draw", array)
	return nil
}

// Sync sends the screen to the page, changed or not.
func Sync() error {
	shown = nil
	return Flush()
}

// Clear fills the screen with spaces.
func Clear(fg, bg Attribute) error {
	for i := range cells {
		cells[i] = Cell{' ', fg, bg}
	}
	return nil
}

// cell returns the cell at x, y, or a spare one if that is off the screen.
func cell(x, y int) *Cell {
	if x < 0 || x >= width || y < 0 || y >= height {
		return new(Cell)
	}
	return &cells[y*width+x]
}

func Size() (int, int)                            { return width, height }
func CellBuffer() []Cell                          { return cells }
func GetCell(x, y int) Cell                       { return *cell(x, y) }
func SetCell(x, y int, ch rune, fg, bg Attribute) { *cell(x, y) = Cell{ch, fg, bg} }
func SetChar(x, y int, ch rune)                   { cell(x, y).Ch = ch }
func SetFg(x, y int, fg Attribute)                { cell(x, y).Fg = fg }
func SetBg(x, y int, bg Attribute)                { cell(x, y).Bg = bg }

// SetCursor does nothing: the page shows no cursor.
func SetCursor(x, y int) {}

// HideCursor does nothing: the page shows no cursor.
func HideCursor() {}

// SetInputMode notes the mode. The page sends neither Alt nor the mouse.
func SetInputMode(mode InputMode) InputMode {
	if mode != InputCurrent {
		inputMode = mode
	}
	return inputMode
}

// SetOutputMode accepts OutputNormal and Output256, and returns the mode in use.
func SetOutputMode(mode OutputMode) OutputMode {
	if mode == OutputNormal || mode == Output256 {
		outputMode = mode
	}
	return outputMode
}
