package main

import (
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// A setCell puts one character on a screen. termbox.SetCell is one.
type setCell func(col, row int, ch rune, fg, bg termbox.Attribute)

const (
	plain = termbox.ColorDefault // the terminal's own colour
	gray  = terminal.Gray
	solid = termbox.AttrReverse // swaps the colours of text and background
)

// drawText writes text on the screen, starting at col, row.
func drawText(set setCell, col, row int, text string, color termbox.Attribute) {
	for i, ch := range terminal.Columns(text) {
		set(col+i, row, ch, color, plain)
	}
}

// drawCell draws the cell at x, y of the well. The left wall is at x = -1.
func drawCell(set setCell, x, y int, text string, color termbox.Attribute) {
	drawText(set, 2*(x+1), y, text, color)
}

// drawWalls draws the two walls and the floor, just outside the board.
func drawWalls(set setCell) {
	for y := range boardHeight + 1 {
		drawCell(set, -1, y, "##", gray)
		drawCell(set, boardWidth, y, "##", gray)
	}
	for x := range boardWidth {
		drawCell(set, x, boardHeight, "##", gray)
	}
}

// drawBoard draws every cell of b.
func drawBoard(set setCell, b board) {
	for y := range boardHeight {
		for x := range boardWidth {
			if b[y][x] == empty {
				drawCell(set, x, y, " .", plain)
			} else {
				drawCell(set, x, y, "[]", solid)
			}
		}
	}
}
