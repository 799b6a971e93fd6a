package main

// try makes p the falling piece if it fits, and reports whether it did.
func (g *game) try(p piece) bool {
	if !g.board.fits(p) {
		return false
	}
	g.renewDelay(p)
	g.piece = p
	return true
}

// fall moves the piece down one row, if it can.
func (g *game) fall() {
	g.move(0, 1)
}

// softDrop is like fall, but the player asked for it, so the row scores.
func (g *game) softDrop() {
	if g.move(0, 1) {
		g.score++
	}
}
