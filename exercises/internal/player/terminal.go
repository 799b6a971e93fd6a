package player

import (
	"cmp"
	"log"
	"maps"
	"os"

	"github.com/nsf/termbox-go"
)

// This file stands in for the functions of the same names in terminal, termbox, os and log.

// mostFrames is how many a game may draw before it must wait for a key or for time.
const mostFrames = 8

// A refusal is the error from Open.
type refusal struct{}

const refusalText = "there is no terminal here"

func (refusal) Error() string {
	ErrorRead = true
	return refusalText
}

func Open() (<-chan termbox.Event, error) {
	if NoTerminal || open {
		return nil, refusal{}
	}
	opened, open = true, true
	events <- termbox.Event{Type: termbox.EventResize, Width: width, Height: height}
	return events, nil
}

func Close() {
	if open {
		open, shown = false, picture{}
		keepLastWords()
	}
}

func Show(cols, rows int, draw func()) bool {
	if !open && opened {
		select {} // as the real one, it shows nothing
	} else if !open {
		panic("terminal.Show needs an open terminal: call terminal.Open first")
	}
	Clear(0, 0)
	if TooSmall = cols > width || rows > height; !TooSmall {
		draw()
		Overflows = Overflows || drawn.span(0) > cols || drawn.span(1) > rows
	}
	Flush()
	return !TooSmall
}

func Flush() error {
	shown = maps.Clone(drawn)
	if frames++; frames > mostFrames && Scene != "" {
		<-turn
	}
	return nil
}

func Exit(status int) {
	if Scene == "" {
		os.Exit(status)
	}
	Ended, Status = true, status
	select {}
}

func Init() error              { _, err := Open(); return err }
func PollEvent() termbox.Event { return <-events }
func Interrupt()               { events <- termbox.Event{Type: termbox.EventInterrupt} }
func Sync() error              { return Flush() }
func GetCell(col, row int) termbox.Cell {
	return termbox.Cell{Ch: cmp.Or(drawn[[2]int{col, row}], ' ')}
}
func Size() (int, int)                                        { return width, height }
func Clear(_, _ termbox.Attribute) error                      { clear(drawn); return nil }
func SetCell(col, row int, ch rune, fg, bg termbox.Attribute) { drawn.set(col, row, ch, fg, bg) }
func SetChar(col, row int, ch rune)                           { drawn.set(col, row, ch, 0, 0) }
func Fatal(v ...any)                                          { log.Print(v...); Exit(1) }
func Fatalln(v ...any)                                        { log.Println(v...); Exit(1) }
func Fatalf(format string, v ...any)                          { log.Printf(format, v...); Exit(1) }

// A player does not look at colours, or at the cursor.

func SetFg(_, _ int, _ termbox.Attribute)                      {}
func SetBg(_, _ int, _ termbox.Attribute)                      {}
func SetCursor(_, _ int)                                       {}
func HideCursor()                                              {}
func SetInputMode(mode termbox.InputMode) termbox.InputMode    { return mode }
func SetOutputMode(mode termbox.OutputMode) termbox.OutputMode { return mode }
