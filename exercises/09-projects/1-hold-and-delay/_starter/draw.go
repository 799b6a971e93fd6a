package main

// draw draws the whole game. What is drawn later covers what is drawn earlier.
func (g *game) draw(set setCell) {
	drawWalls(set)
	drawBoard(set, g.board)
	drawPiece(set, g.piece)
	drawFlash(set, g.board)
	drawCurtain(set, g.curtain)
	drawNext(set, g.next)
	drawHold(set, g.held)
	drawScore(set, g.score, g.lines, g.level())
	drawHelp(set)
	if g.state == asking {
		drawQuestion(set)
	}
}
