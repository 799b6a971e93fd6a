package main

// arrange makes a deep gap in the middle of the well, and deals two O pieces.
// The tests do not use it.
func (g *game) arrange() {
	for y := boardHeight - 8; y < boardHeight; y++ {
		g.board[y] = [boardWidth]rune{'J', 'J', 'J', 'J', empty, empty, 'L', 'L', 'L', 'L'}
	}
	g.piece, g.next = newPiece('O'), 'O'
}
