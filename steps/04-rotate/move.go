package main

// try makes p the falling piece if it fits, and reports whether it did.
func (g *game) try(p piece) bool {
	if !g.board.fits(p) {
		return false
	}
	g.piece = p
	return true
}

// move moves the falling piece if it can, and reports whether it did.
func (g *game) move(dx, dy int) bool {
	return g.try(g.piece.moved(dx, dy))
}

// fall moves the piece down one row. At the floor, the next piece comes.
func (g *game) fall() {
	if !g.move(0, 1) {
		g.spawn()
	}
}

// turn gives the falling piece the shape s, if that fits.
func (g *game) turn(s shape) {
	p := g.piece
	p.shape = s
	g.try(p)
}
