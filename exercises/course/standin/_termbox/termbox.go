//go:build go1.25

// This file takes the place of all of termbox but its types and constants. It
// keeps the cells in memory, and shows them in a window: a page of the book, or
// the window of package player.

package termbox

import (
	"errors"

	"example.com/blockfall/exercises/course/standin/hook"
)

// A window shows cells, and has keys.
type window interface {
	Open() error
	Close()
	Size() (width, height int)
	Show(cells []Cell, width int)
	NextEvent() Event
	Post(Event)
}

var (
	page    window // the page's terminal, if the program runs in one
	current window // nil until Init

	width, height int
	cells         []Cell
	inputMode     = InputEsc
	outputMode    = OutputNormal
)

// Init opens the window.
func Init() error {
	if IsInit {
		return nil
	}
	current = hook.Of("window", page)
	if current == nil {
		return errors.New("termbox: there is no terminal here")
	}
	if err := current.Open(); err != nil {
		return err
	}
	IsInit = true
	return Clear(ColorDefault, ColorDefault)
}

// Close closes the window.
func Close() {
	if IsInit {
		IsInit = false
		current.Close()
	}
}

// PollEvent waits for a key or a new size. With no window, none ever comes.
func PollEvent() Event {
	if current == nil {
		select {}
	}
	return current.NextEvent()
}

// Interrupt makes PollEvent return an EventInterrupt.
func Interrupt() {
	current.Post(Event{Type: EventInterrupt})
}

// Clear fills the screen with spaces, and brings Size up to date.
func Clear(fg, bg Attribute) error {
	if IsInit {
		width, height = current.Size()
	}
	if len(cells) != width*height {
		cells = make([]Cell, width*height)
	}
	if len(cells) > 0 {
		cells[0] = Cell{' ', fg, bg}
	}
	for done := 1; done < len(cells); done *= 2 { // a scene draws hundreds of frames, and copy is quick
		copy(cells[done:], cells[:done])
	}
	return nil
}

// Flush shows the cells.
func Flush() error {
	if !IsInit {
		return errors.New("termbox: the terminal is not open")
	}
	current.Show(cells, width)
	return nil
}

// Sync is Flush, since a window loses no text that Flush would not send again.
func Sync() error { return Flush() }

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

// SetCursor does nothing: a window shows no cursor.
func SetCursor(x, y int) {}

// HideCursor does nothing: a window shows no cursor.
func HideCursor() {}

// SetInputMode notes the mode. A window sends neither Alt nor the mouse.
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
