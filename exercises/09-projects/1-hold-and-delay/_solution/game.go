package main

// A game is everything that changes while you play.
type game struct {
	board   board
	piece   piece // the falling piece, which is not in the board
	next    rune  // the kind of piece that comes after it
	random  *rand.Rand
	state   state
	curtain int // how many rows are covered at the top, and at the bottom
	score   int
	lines   int // how many rows have been cleared

	held   rune          // the kind of piece in the HOLD box, or empty
	waited time.Duration // the time since the last tick

	holdUsed bool          // there has been a hold since the last lock
	rested   time.Duration // how much of the lock delay has gone
	restarts int           // how often this piece has restarted the delay
}

// spawn brings in the next piece.
func (g *game) spawn() {
	g.enter(g.next)
	g.next = g.deal()
}

// lock makes the falling piece a part of the board.
// If that fills a row, the next piece waits for endFlash.
func (g *game) lock() {
	g.board.place(g.piece)
	g.holdUsed = false
	if !g.flashing() {
		g.spawn()
	}
}

// enter puts a new piece at the top of the well.
// If there is no room for it, the game is over.
func (g *game) enter(kind rune) {
	g.piece = newPiece(kind)
	g.rested, g.restarts = 0, 0
	if !g.board.fits(g.piece) {
		g.state = closing
	}
}
