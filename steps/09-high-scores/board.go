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

// fits reports whether every block of p is in the well, on an empty cell.
func (b *board) fits(p piece) bool {
	for _, c := range p.cells() {
		if !inside(c.x, c.y) || b[c.y][c.x] != empty {
			return false
		}
	}
	return true
}

// place copies the blocks of p into the board.
func (b *board) place(p piece) {
	for _, c := range p.cells() {
		b[c.y][c.x] = p.kind
	}
}

// full reports whether row y has a block in every cell.
func (b *board) full(y int) bool {
	for x := range boardWidth {
		if b[y][x] == empty {
			return false
		}
	}
	return true
}

// removeRow takes out row y, and moves every row above it down by one.
func (b *board) removeRow(y int) {
	for ; y > 0; y-- {
		b[y] = b[y-1]
	}
	b[0] = [boardWidth]rune{}
}

// clearLines removes the full rows, and returns how many there were.
func (b *board) clearLines() int {
	cleared := 0
	for y := range boardHeight {
		if b.full(y) {
			b.removeRow(y)
			cleared++
		}
	}
	return cleared
}
