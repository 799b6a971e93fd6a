package main

// try makes p the falling piece if it fits, and reports whether it did.
func (g *game) try(p piece) bool {
	g.board.erase(g.piece)
	fits := g.board.fits(p)
	if fits {
		g.piece = p
	}
	g.board.place(g.piece)
	return fits
}
