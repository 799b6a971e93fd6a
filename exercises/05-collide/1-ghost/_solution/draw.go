package main

// draw draws the whole game. What is drawn later covers what is drawn earlier.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	drawGhost(set, g.ghost())
	drawPiece(set, g.piece)
	drawNext(set, g.next)
	drawHelp(set)
}
