package main

// The size of the well, in cells.
const (
	boardWidth  = 10
	boardHeight = 20
)

// A board holds the blocks that lie in the well. The cell at x, y is b[y][x].
// It is empty, or it holds the letter of the piece that left a block there.
type board [boardHeight][boardWidth]rune

// empty is a cell with no block. It is zero, so a new board is all empty.
const empty = 0
