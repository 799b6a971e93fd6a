package main

//blockfall:change board.go "20 // TODO: add the hidden rows." -> "hiddenRows + visibleRows"
//blockfall:change board.go "that are not drawn" -> "that are not drawn\nvisibleRows = 20"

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
