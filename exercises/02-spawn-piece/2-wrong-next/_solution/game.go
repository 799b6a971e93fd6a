package main

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.piece = newPiece(g.next)
	g.next = g.deal()
}
