package main

// arrange makes four rows that wait for an I, and deals a J before that I.
// The tests do not use it.
func (g *game) arrange() {
	for y := boardHeight - 4; y < boardHeight; y++ {
		g.board[y] = [boardWidth]rune{'I', 'O', 'O', 'J', 'J', 'L', 'L', 'I', 'I', empty}
	}
	g.piece, g.next = newPiece('J'), 'I'
}
