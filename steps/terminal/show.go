package terminal

import (
	"errors"
	"fmt"

	"github.com/nsf/termbox-go"
)

// Orange is the one colour of the game that termbox has no name for. Show
// turns it white on a terminal that has no orange.
const Orange termbox.Attribute = 209

// Show draws one frame: it clears termbox's buffer, calls draw, and flushes
// the buffer to the screen. If the window is smaller than width by height, it
// asks for a larger one in place of calling draw, and returns false.
func Show(width, height int, draw func()) bool {
	if events == nil {
		panic("terminal.Show needs an open terminal: call terminal.Open first")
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
		replaceOrange(termbox.CellBuffer())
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

// replaceOrange turns orange white, and keeps styles such as bold.
func replaceOrange(cells []termbox.Cell) {
	const colorBits = termbox.AttrBold - 1 // the styles are the bits above these
	for i, cell := range cells {
		if cell.Fg&colorBits == Orange {
			cells[i].Fg = cell.Fg&^colorBits | termbox.ColorWhite
		}
		if cell.Bg&colorBits == Orange {
			cells[i].Bg = cell.Bg&^colorBits | termbox.ColorWhite
		}
	}
}
