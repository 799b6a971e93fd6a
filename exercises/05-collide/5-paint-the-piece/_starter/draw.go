package main

// draw draws the whole game. The falling piece is a part of the board.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	drawNext(set, g.next)
	drawHelp(set)
}
