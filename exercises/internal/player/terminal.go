package player

import (
	"errors"
	"log"
	"maps"
	"os"

	"github.com/nsf/termbox-go"
)

// This file stands in for the functions of the same names in terminal, termbox, os and log.

// mostFrames is how many a game may draw before it must wait for a key or for time.
const mostFrames = 8

func Open() (<-chan termbox.Event, error) {
	if NoTerminal || open {
		return nil, errors.New("there is no terminal here")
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

func Init() error                                             { _, err := Open(); return err }
func PollEvent() termbox.Event                                { return <-events }
func Size() (int, int)                                        { return width, height }
func Clear(_, _ termbox.Attribute) error                      { clear(drawn); return nil }
func SetCell(col, row int, ch rune, fg, bg termbox.Attribute) { drawn.set(col, row, ch, fg, bg) }
func SetChar(col, row int, ch rune)                           { drawn.set(col, row, ch, 0, 0) }
func Fatal(v ...any)                                          { log.Print(v...); Exit(1) }
func Fatalln(v ...any)                                        { log.Println(v...); Exit(1) }
func Fatalf(format string, v ...any)                          { log.Printf(format, v...); Exit(1) }
