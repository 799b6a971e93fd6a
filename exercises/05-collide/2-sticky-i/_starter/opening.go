package main

// arrange sets up the position in which this exercise opens.
// The tests do not use it.
func (g *game) arrange() {
	g.piece = newPiece('I')
	g.piece.shape = counterClockwise(g.piece.shape)
	g.piece.x = boardWidth - 2
}
