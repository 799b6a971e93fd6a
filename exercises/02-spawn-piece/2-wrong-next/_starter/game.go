package main

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.next = g.deal()
	g.piece = newPiece(g.next)
}
