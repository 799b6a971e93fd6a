package main

// ghost returns a copy of the falling piece, in the place where it would land.
func (g *game) ghost() piece {
	// TODO: find the place.
	return g.piece
}

// drawGhost draws the blocks of p faintly.
func drawGhost(set setCell, p piece) {
	// TODO: draw them.
}
