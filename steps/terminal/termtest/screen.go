package termtest

import (
	"fmt"
	"strings"
	"time"

	"github.com/hinshun/vt10x"
)

// A Color is Default, or a number in xterm's palette: 0 to 7 are black, red,
// green, yellow, blue, magenta, cyan and white, and 208 is orange. That is one
// less than termbox's number for the same colour.
type Color int

// Default is the terminal's own colour for text or for the background.
const Default Color = -1

// A Cell is one character on the screen. Fg and Bg are as the program set
// them: if Reverse is true, a terminal shows each in the place of the other.
type Cell struct {
	Ch                       rune
	Fg, Bg                   Color
	Bold, Reverse, Underline bool
}

// A Screen is what the terminal showed at one moment: screen[y][x].
// Every character takes one cell, even one that a terminal draws wide.
type Screen [][]Cell

// Lines returns the text of each row, without the blanks at its end.
func (s Screen) Lines() []string {
	lines := make([]string, len(s))
	for y, row := range s {
		text := make([]rune, len(row))
		for x, cell := range row {
			text[x] = cell.Ch
		}
		lines[y] = strings.TrimRight(string(text), " ")
	}
	return lines
}

// String returns the text of the screen, without blank rows at its end.
func (s Screen) String() string {
	return strings.TrimRight(strings.Join(s.Lines(), "\n"), "\n")
}

// Contains reports whether text is on the screen.
func (s Screen) Contains(text string) bool {
	return strings.Contains(s.String(), text)
}

// Screen returns what the terminal shows now, which may be half of a frame.
func (t *Term) Screen() Screen {
	screen, _ := t.look()
	return screen
}

// WaitFor waits until ok accepts the screen, and returns that screen. It fails
// if the program ends first, or the time runs out; the error shows the screen.
func (t *Term) WaitFor(ok func(Screen) bool) (Screen, error) {
	deadline := time.After(t.timeout)
	for ended := false; ; {
		screen, changed := t.look()
		if ok(screen) {
			return screen, nil
		}
		if ended {
			return screen, fmt.Errorf("the program ended, and shows:\n%s", screen)
		}
		select {
		case <-changed:
		case <-t.drained:
			ended = true
		case <-deadline:
			return screen, fmt.Errorf("after %v the program shows:\n%s", t.timeout, screen)
		}
	}
}

// WaitForText waits until text is on the screen.
func (t *Term) WaitForText(text string) (Screen, error) {
	screen, err := t.WaitFor(func(s Screen) bool { return s.Contains(text) })
	if err != nil {
		err = fmt.Errorf("waiting for %q: %w", text, err)
	}
	return screen, err
}

// look returns the screen, and a channel that is closed at the next output.
func (t *Term) look() (Screen, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	width, height := t.vt.Size()
	screen := make(Screen, height)
	for y := range screen {
		screen[y] = make([]Cell, width)
		for x := range screen[y] {
			screen[y][x] = newCell(t.vt.Cell(x, y))
		}
	}
	return screen, t.changed
}

// newCell undoes the swapping and brightening that vt10x does to colours.
func newCell(g vt10x.Glyph) Cell {
	const reverse, underline, bold = 1, 2, 4 // vt10x does not export these
	c := Cell{
		Ch: max(g.Char, ' '), Fg: newColor(g.FG), Bg: newColor(g.BG),
		Bold: g.Mode&bold != 0, Reverse: g.Mode&reverse != 0, Underline: g.Mode&underline != 0,
	}
	if c.Reverse {
		c.Fg, c.Bg = c.Bg, c.Fg
	} else if c.Bold && 8 <= c.Fg && c.Fg < 16 {
		c.Fg -= 8
	}
	return c
}

func newColor(c vt10x.Color) Color {
	if c >= vt10x.DefaultFG {
		return Default
	}
	return Color(c)
}
