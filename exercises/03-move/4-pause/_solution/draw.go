package main

// draw draws the whole game. What is drawn later covers what is drawn earlier.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	if g.paused {
		drawText(set, wellCols/2-3, boardHeight/2, "PAUSED", solid)
	} else {
		drawPiece(set, g.piece)
	}
	drawNext(set, g.next)
	drawHelp(set)
}
