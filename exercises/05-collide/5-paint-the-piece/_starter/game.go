package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece // the falling piece, which is also painted into the board
	next   rune  // the kind of piece that comes after it
	random *rand.Rand
}

// spawn paints the next piece in at the top of the well.
// If there is no room for it, the board is wiped first.
func (g *game) spawn() {
	g.piece = newPiece(g.next)
	g.next = g.deal()
	if !g.board.fits(g.piece) {
		g.board = board{}
	}
	g.board.place(g.piece)
}

// lock lets go of the falling piece. Its blocks are in the board already.
func (g *game) lock() {
	g.spawn()
}
