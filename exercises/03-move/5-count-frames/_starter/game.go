package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece // the falling piece, which is not in the board
	next   rune  // the kind of piece that comes after it
	random *rand.Rand
	fast   bool // whether the player has asked for fast gravity
}

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	if g.fast {
		return 100 * time.Millisecond
	}
	return 900 * time.Millisecond
}

// frameTime is the time from one frame to the next.
const frameTime = time.Second / 20

// frame counts one frame, and ticks when a tick is due.
func (g *game) frame() {
	// TODO: write this.
}
