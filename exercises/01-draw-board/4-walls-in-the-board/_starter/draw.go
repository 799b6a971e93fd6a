package main

//blockfall:delete drawWalls

// drawBoard draws every cell of b.
func drawBoard(set setCell, b board) {
	// TODO: this is still the lesson's version. Draw the whole array.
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
