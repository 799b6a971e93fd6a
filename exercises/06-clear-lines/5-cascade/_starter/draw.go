package main

// draw draws the whole game. What is drawn later covers what is drawn earlier.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	if !g.flashing() { // in a flash the piece has locked, and its blocks may have fallen
		drawPiece(set, g.piece)
	}
	drawFlash(set, g.board)
	drawNext(set, g.next)
	drawHelp(set)
}
