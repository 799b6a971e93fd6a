package main

// arrange sets up the position in which this exercise opens.
// The tests do not use it.
func (g *game) arrange() {
	g.piece = newPiece('J')
	g.next = 'J'
}
