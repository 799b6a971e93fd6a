package main

// spawn puts the next piece in the hidden rows.
// If a block was left there, the game is over.
func (g *game) spawn() {
	g.piece = newPiece(g.next)
	g.next = g.deal()
	if g.board.overflows() {
		g.state = closing
	}
}
