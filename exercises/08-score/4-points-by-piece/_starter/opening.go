package main

// arrange stands an I over a gap that is four rows deep.
// The tests do not use it.
func (g *game) arrange() {
	for y := boardHeight - 4; y < boardHeight; y++ {
		g.board[y] = [boardWidth]rune{'J', 'J', 'J', 'J', 'J', empty, 'L', 'L', 'L', 'L'}
	}
	g.piece = newPiece('I')
	g.piece.shape = clockwise(g.piece.shape)
}
