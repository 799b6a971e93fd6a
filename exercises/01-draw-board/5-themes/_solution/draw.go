package main

// drawWalls draws the two walls and the floor, just outside the board.
func drawWalls(set setCell, tiles theme) {
	for y := range boardHeight + 1 {
		drawCell(set, -1, y, tiles[wallTile], gray)
		drawCell(set, boardWidth, y, tiles[wallTile], gray)
	}
	for x := range boardWidth {
		drawCell(set, x, boardHeight, tiles[wallTile], gray)
	}
}

// drawBoard draws every cell of b.
func drawBoard(set setCell, b board, tiles theme) {
	for y := range boardHeight {
		for x := range boardWidth {
			if b[y][x] == empty {
				drawCell(set, x, y, tiles[emptyTile], plain)
			} else {
				drawCell(set, x, y, tiles[blockTile], solid)
			}
		}
	}
}
