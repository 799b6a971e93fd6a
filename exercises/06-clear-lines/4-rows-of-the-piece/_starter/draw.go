package main

// draw draws the whole game. What is drawn later covers what is drawn earlier.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	drawPiece(set, g.piece)
	drawFlash(set, g.fullRows)
	drawNext(set, g.next)
	drawHelp(set)
}

// drawFlash lights up the given rows.
func drawFlash(set setCell, rows []int) {
	for _, y := range rows {
		drawRow(set, y, "==", solid)
	}
}
