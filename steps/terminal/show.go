package terminal

import (
	"errors"
	"fmt"

	"github.com/nsf/termbox-go"
)

// Two colours of the game have no name in termbox. On a terminal that has only
// the basic colours, Show turns both into the colour of text, which is the
// only one that shows in every theme.
const (
	Orange termbox.Attribute = 209

	// Gray shows on dark and light backgrounds. termbox.ColorDarkGray does
	// not: each theme chooses that colour, and some make it the background.
	Gray termbox.Attribute = 245
)

// Show draws one frame: it clears termbox's buffer, calls draw, and flushes
// the buffer to the screen. If the window is smaller than width by height, it
// asks for a larger one in place of calling draw, and returns false.
func Show(width, height int, draw func()) bool {
	if events == nil {
		panic("terminal.Show needs an open terminal: call terminal.Open first, and terminal.Close only with defer")
	}
	if events.suspendWanted.Swap(false) {
		write(func() error { return suspend(events) })
	}
	if !write(erase) {
		return false
	}
	columns, rows := termbox.Size()
	fits := columns >= width && rows >= height
	if fits {
		draw()
	} else {
		askForRoom(width, height)
	}
	if termbox.SetOutputMode(termbox.OutputCurrent) == termbox.OutputNormal {
		useBasicColors(termbox.CellBuffer())
	}
	return write(termbox.Flush) && fits
}

// write calls f, which writes to the terminal, and reports whether it worked.
// If it did not, the window has gone, and the program is asked to quit.
func write(f func() error) bool {
	writing.Lock()
	defer writing.Unlock()
	if err := f(); err != nil {
		events.post(ctrlC)
		return false
	}
	return true
}

// erase empties termbox's buffer and brings termbox.Size up to date.
func erase() error {
	if !termbox.IsInit {
		return errors.New("termbox is closed")
	}
	if err := termbox.Clear(termbox.ColorDefault, termbox.ColorDefault); err != nil {
		return err
	}
	// A window that shrank and grew back has lost text, and termbox, which
	// sends only the cells that changed, would never send that text again.
	if events.resized.Swap(false) {
		return termbox.Sync()
	}
	return nil
}

// askForRoom draws the longest request for a larger window that fits.
func askForRoom(width, height int) {
	size := fmt.Sprintf("%dx%d", width, height)
	lines := []string{"Window too small.", "Enlarge it to " + size + ",", "or press q to quit."}
	columns, rows := termbox.Size()
	if columns < len(lines[1]) || rows < len(lines) {
		lines = []string{"Need " + size}
	}
	if columns < len(lines[0]) {
		lines = []string{size}
	}
	for y, line := range lines {
		for x, ch := range line {
			termbox.SetCell(x, y, ch, termbox.ColorDefault, termbox.ColorDefault)
		}
	}
}

// useBasicColors replaces Orange and Gray, and keeps styles such as bold.
func useBasicColors(cells []termbox.Cell) {
	const colorBits = termbox.AttrBold - 1 // the styles are the bits above these
	missing := func(attr termbox.Attribute) bool { return attr&colorBits == Orange || attr&colorBits == Gray }
	for i := range cells {
		c := &cells[i]
		if missing(c.Bg) {
			// The colour of text is a background only in reverse.
			c.Fg, c.Bg = c.Fg&^colorBits|termbox.AttrReverse, c.Bg&^colorBits
		}
		if missing(c.Fg) {
			c.Fg &^= colorBits
		}
	}
}
