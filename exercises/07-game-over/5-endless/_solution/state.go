package main

const (
	playing  state = iota // a piece is falling
	closing               // the well is full, and the curtain is closing
	asking                // "Play again?" waits for an answer
	finished              // the answer was no
	opening               // the curtain is opening on an emptied well
)

// closeCurtain covers one more row from each end, until the two halves meet.
func (g *game) closeCurtain() {
	g.curtain++
	if 2*g.curtain < boardHeight {
		return
	}
	if g.endless {
		g.board = board{}
		g.state = opening
	} else {
		g.state = asking
	}
}

// openCurtain uncovers one row of each half, until play can go on.
func (g *game) openCurtain() {
	g.curtain--
	if g.curtain == 0 {
		g.state = playing
	}
}
