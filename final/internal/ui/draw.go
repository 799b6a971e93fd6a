package ui

import (
	"example.com/blockfall/final/rules"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// A setCell puts one character on a screen. termbox.SetCell is one.
type setCell func(col, row int, ch rune, fg, bg termbox.Attribute)

const (
	plain = termbox.ColorDefault // the terminal's own colour
	gray  = terminal.Gray
	bold  = termbox.AttrBold
	solid = termbox.AttrReverse // swaps the colours of text and background
)

// colors holds the colour of each kind of block.
var colors = [...]termbox.Attribute{
	'I':        termbox.ColorCyan,
	'J':        termbox.ColorBlue,
	'L':        terminal.Orange,
	'O':        termbox.ColorYellow,
	'S':        termbox.ColorGreen,
	'T':        termbox.ColorMagenta,
	'Z':        termbox.ColorRed,
	rules.Gray: gray,
}

// shifted returns a setCell that draws further to the right and further down.
func shifted(set setCell, cols, rows int) setCell {
	return func(col, row int, ch rune, fg, bg termbox.Attribute) {
		set(col+cols, row+rows, ch, fg, bg)
	}
}

// colorless returns a setCell that leaves out the colours.
func colorless(set setCell) setCell {
	return func(col, row int, ch rune, fg, _ termbox.Attribute) {
		set(col, row, ch, fg&(bold|solid), plain)
	}
}

// draw draws the whole screen. What is drawn later covers what is drawn earlier.
func (a *app) draw(set setCell) {
	if a.NoColor {
		set = colorless(set)
	}
	if a.state == title {
		a.drawTitle(set)
		return
	}
	set = shifted(set, 0, a.rowsAbove())
	a.drawLeftPanel(set)
	if next := a.game.Next(); a.Touch {
		a.drawNext(shifted(set, 0, touchRow), next[:min(len(next), 2)])
	} else {
		a.drawHelp(set)
		a.drawNext(shifted(set, panelCols+a.middleCols()+2*gap, 0), next)
	}
	a.drawWell(shifted(set, panelCols+gap+(a.middleCols()-a.wellCols())/2, 0))
	a.drawSign(shifted(set, panelCols+gap+(a.middleCols()-signCols)/2, 0))
}

// drawText writes text on the screen, starting at col, row.
func drawText(set setCell, col, row int, text string, color termbox.Attribute) {
	for _, ch := range text {
		set(col, row, ch, color, plain)
		col += terminal.Width(string(ch))
	}
}

// drawCentered writes text in the middle of the first cols columns.
func drawCentered(set setCell, cols, row int, text string, color termbox.Attribute) {
	drawText(set, (cols-terminal.Width(text))/2, row, text, color)
}

// drawCell draws the cell at x, y of the well. The left wall is at x = -1.
func drawCell(set setCell, x, y int, text string, color termbox.Attribute) {
	drawText(set, 2*(x+1), y, text, color)
}

// drawWall draws a cell of wall. In colour it is grey on grey, and so solid.
func drawWall(set setCell, x, y int) {
	set(2*(x+1), y, '#', gray, gray)
	set(2*(x+1)+1, y, '#', gray, gray)
}

// drawWell draws the walls, and what is between them.
func (a *app) drawWell(set setCell) {
	g := a.game
	drawWalls(set, g.Board())
	switch {
	case a.hidden():
		return
	case a.state == flashing:
		drawBoard(set, g.BeforeClear())
		drawFlash(set, g.BeforeClear())
		return
	}
	drawBoard(set, g.Board())
	if g.Ended() {
		drawCurtain(set, g.Board(), a.curtain)
		return
	}
	kind := g.Piece().Kind
	if a.modern() {
		drawPiece(set, g.Ghost(), "()", bold) // thin strokes in yellow or blue would be faint
	}
	drawPiece(set, g.Piece(), "[]", colors[kind]|solid)
}

// hidden reports whether the pieces are kept from view, as they are in a pause.
func (a *app) hidden() bool {
	return a.script.paused || a.game.State() == rules.Paused
}

// drawWalls draws the two walls and the floor, just outside the board.
func drawWalls(set setCell, b *rules.Board) {
	for y := range b.Height() + 1 {
		drawWall(set, -1, y)
		drawWall(set, b.Width(), y)
	}
	for x := range b.Width() {
		drawWall(set, x, b.Height())
	}
}

// drawBoard draws the cells of b. Above the well it draws only blocks.
func drawBoard(set setCell, b *rules.Board) {
	for y := -shownAbove; y < b.Height(); y++ {
		for x := range b.Width() {
			if kind := b.At(x, y); kind != rules.Empty {
				drawCell(set, x, y, "[]", colors[kind]|solid)
			} else if y >= 0 {
				drawCell(set, x, y, " .", plain) // plain costs the fewest bytes
			}
		}
	}
}

// drawPiece draws the blocks of p, over whatever is there.
func drawPiece(set setCell, p rules.Piece, text string, color termbox.Attribute) {
	for _, c := range p.Cells() {
		if c.Y >= -shownAbove {
			drawCell(set, c.X, c.Y, text, color)
		}
	}
}

// drawFlash lights up the full rows of b.
func drawFlash(set setCell, b *rules.Board) {
	for y := -shownAbove; y < b.Height(); y++ {
		if b.Full(y) {
			for x := range b.Width() {
				drawCell(set, x, y, "==", solid)
			}
		}
	}
}

// drawCurtain covers n rows at the top of the well, and n at the bottom.
func drawCurtain(set setCell, b *rules.Board, n int) {
	for i := range n {
		for x := range b.Width() {
			drawCell(set, x, i, "##", gray)
			drawCell(set, x, b.Height()-1-i, "##", gray)
		}
	}
}
