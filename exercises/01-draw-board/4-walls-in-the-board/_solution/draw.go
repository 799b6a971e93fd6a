package main

// drawBoard draws every cell of b.
func drawBoard(set setCell, b board) {
	for y := range boardHeight + 1 {
		for i := range boardWidth + 2 {
			x := i - 1
			if b[y][i] == empty {
				drawCell(set, x, y, " .", plain)
			} else if b[y][i] == wall {
				drawCell(set, x, y, "##", gray)
			} else {
				drawCell(set, x, y, "[]", solid)
			}
		}
	}
}
