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

// inside reports whether the cell at x, y is in the well.
func inside(x, y int) bool {
	return x >= 0 && x < boardWidth && y >= 0 && y < boardHeight
}

// fits reports whether every block of p is in the well.
func (b *board) fits(p piece) bool {
	for _, c := range p.cells() {
		if !inside(c.x, c.y) {
			return false
		}
	}
	return true
}
