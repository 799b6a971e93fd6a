package main

// The size of the board, in cells.
const (
	boardWidth  = 10
	boardHeight = hiddenRows + visibleRows
	hiddenRows  = 4 // the rows at the top of the board that are not drawn
	visibleRows = 20
)

// overflows reports whether there is a block in the hidden rows.
func (b *board) overflows() bool {
	for y := range hiddenRows {
		for x := range boardWidth {
			if b[y][x] != empty {
				return true
			}
		}
	}
	return false
}
