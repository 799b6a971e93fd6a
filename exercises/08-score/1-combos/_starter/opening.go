package main

// setOpening makes a deep gap in the middle of the well, and deals two O pieces.
func (g *game) setOpening() {
	for y := boardHeight - 8; y < boardHeight; y++ {
		g.board[y] = [boardWidth]rune{'J', 'J', 'J', 'J', empty, empty, 'L', 'L', 'L', 'L'}
	}
	g.piece, g.next = newPiece('O'), 'O'
}
