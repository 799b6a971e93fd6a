package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece // the falling piece, which is not in the board
	next   rune  // the kind of piece that comes after it
	random *rand.Rand
	fast   bool // whether the player has asked for fast gravity
	frames int  // the frames since the last tick
}

// frame counts one frame, and ticks when a tick is due.
func (g *game) frame() {
	g.frames++
	if g.frames >= int(g.interval()/frameTime) {
		g.frames = 0
		g.tick()
	}
}
