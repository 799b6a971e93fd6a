package rules

// hiddenRows is how many rows lie above the well under modern rules.
const hiddenRows = 4

// A Board holds the blocks that lie in the well, without the falling piece.
// It has room for the largest well, so an assignment copies all of it.
type Board struct {
	width, height int
	top           int // the y of the highest row
	rows          [hiddenRows + MaxHeight][MaxWidth]Kind
}

// Width returns the number of columns.
func (b *Board) Width() int { return b.width }

// Height returns the number of visible rows.
func (b *Board) Height() int { return b.height }

// Top returns the y of the highest row: 0, or less if there are hidden rows.
func (b *Board) Top() int { return b.top }

// row returns the cells of row y. Writing to them changes the board.
func (b *Board) row(y int) []Kind {
	return b.rows[y+hiddenRows][:b.width]
}

// inside reports whether the cell at x, y is in the well.
func (b *Board) inside(x, y int) bool {
	return x >= 0 && x < b.width && y >= b.top && y < b.height
}

// At returns what the cell at x, y holds. Outside the well that is Empty.
func (b *Board) At(x, y int) Kind {
	if !b.inside(x, y) {
		return Empty
	}
	return b.row(y)[x]
}

// Fits reports whether every block of p is in the well, on an empty cell.
func (b *Board) Fits(p Piece) bool {
	for _, c := range p.Cells() {
		if !b.inside(c.X, c.Y) || b.row(c.Y)[c.X] != Empty {
			return false
		}
	}
	return true
}

// Full reports whether row y has a block in every cell.
func (b *Board) Full(y int) bool {
	for x := range b.width {
		if b.At(x, y) == Empty {
			return false
		}
	}
	return true
}

// Rows draws the visible rows, top first, with a dot for an empty cell.
func (b *Board) Rows() []string {
	rows := make([]string, b.height)
	for y := range rows {
		text := make([]byte, b.width)
		for x, kind := range b.row(y) {
			text[x] = byte(kind)
			if kind == Empty {
				text[x] = '.'
			}
		}
		rows[y] = string(text)
	}
	return rows
}

// place copies the blocks of p into the board.
func (b *Board) place(p Piece) {
	for _, c := range p.Cells() {
		b.row(c.Y)[c.X] = p.Kind
	}
}

// removeRow takes out row y, and moves every row above it down by one.
func (b *Board) removeRow(y int) {
	for ; y > b.top; y-- {
		copy(b.row(y), b.row(y-1))
	}
	clear(b.row(b.top))
}

// clearLines removes the full rows, and returns how many there were.
func (b *Board) clearLines() int {
	cleared := 0
	for y := b.top; y < b.height; y++ {
		if b.Full(y) {
			b.removeRow(y)
			cleared++
		}
	}
	return cleared
}

// wipe removes every block.
func (b *Board) wipe() {
	clear(b.rows[:])
}

// bare reports whether there is no block at all.
func (b *Board) bare() bool {
	return b.rows == Board{}.rows
}
