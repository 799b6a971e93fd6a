package main

// drawWalls draws the two walls and the floor, just outside the board.
func drawWalls(set setCell, tiles theme) {
	// TODO: use tiles.
	for y := range boardHeight + 1 {
		drawCell(set, -1, y, "##", gray)
		drawCell(set, boardWidth, y, "##", gray)
	}
	for x := range boardWidth {
		drawCell(set, x, boardHeight, "##", gray)
	}
}

// drawBoard draws every cell of b.
func drawBoard(set setCell, b board, tiles theme) {
	// TODO: use tiles.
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
