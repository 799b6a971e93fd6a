package main

//blockfall:change game.go "// the time since the last tick" -> "// the time since the last tick\n\nholdUsed bool // there has been a hold since the last lock\nrested time.Duration // how much of the lock delay has gone\nrestarts int // how often this piece has restarted the delay"
//blockfall:change game.go "if !g.flashing() {" -> "g.holdUsed = false\nif !g.flashing() {"

// spawn brings in the next piece.
func (g *game) spawn() {
	g.enter(g.next)
	g.next = g.deal()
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
