package main

// ghost returns a copy of the falling piece, in the place where it would land.
func (g *game) ghost() piece {
	p := g.piece
	for g.board.fits(p.moved(0, 1)) {
		p = p.moved(0, 1)
	}
	return p
}

// drawGhost draws the blocks of p faintly.
func drawGhost(set setCell, p piece) {
	for _, c := range p.cells() {
		drawCell(set, c.x, c.y, "::", colors[p.kind])
	}
}
