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

// fall moves the piece down one row, or locks it if something is in the way.
func (g *game) fall() {
	if !g.move(0, 1) {
		g.lock()
	}
}

// turn gives the falling piece the shape s, at the first kick where that fits.
func (g *game) turn(s shape) {
	p := g.piece
	p.shape = s
	for _, dx := range kicks(p.kind) {
		if g.try(p.moved(dx, 0)) {
			return
		}
	}
}

// hardDrop moves the piece down as far as it goes, and locks it.
func (g *game) hardDrop() {
	for g.move(0, 1) {
		g.score++
	}
	g.lock()
}

// softDrop is like fall, but the player asked for it, so the row scores.
func (g *game) softDrop() {
	if g.move(0, 1) {
		g.score++
	} else {
		g.lock()
	}
}
