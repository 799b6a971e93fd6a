package main

const (
	lockDelay   = 500 * time.Millisecond // how long a piece may rest
	maxRestarts = 15                     // how often one piece may win that time back
)

// resting reports whether the falling piece cannot move down.
func (g *game) resting() bool {
	return !g.board.fits(g.piece.moved(0, 1))
}

// rest counts one frame of resting, and locks the piece when its time is up.
func (g *game) rest() {
	g.rested += frameTime
	if g.rested >= lockDelay {
		g.lock()
	}
}

// renewDelay starts the delay again, if the move from g.piece to p earns that.
func (g *game) renewDelay(p piece) {
	switch {
	case p.y > g.piece.y:
		g.rested = 0
	case g.resting() && g.restarts < maxRestarts:
		g.rested = 0
		g.restarts++
	}
}
