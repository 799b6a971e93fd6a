package main

// arrange builds a tower, so that the first piece ends the game.
// The tests do not use it.
func (g *game) arrange() {
	for y := 2; y < boardHeight; y++ {
		g.board[y][4], g.board[y][5] = 'O', 'O'
	}
	g.piece = newPiece('O')
	g.lines = 1 + g.random.IntN(9)
	g.score = 100*g.lines + g.random.IntN(100)
}
