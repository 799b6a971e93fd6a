package main

// arrange puts the game at 99 lines, with an O that will clear two more.
// The tests do not use it.
func (g *game) arrange() {
	for y := boardHeight - 2; y < boardHeight; y++ {
		g.board[y] = [boardWidth]rune{'J', 'J', 'J', 'J', empty, empty, 'L', 'L', 'L', 'L'}
	}
	g.piece, g.lines = newPiece('O'), 99
}
