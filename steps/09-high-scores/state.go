package main

// A state says what the game is doing, and so what keys and ticks mean.
type state int

const (
	playing  state = iota // a piece is falling
	closing               // the game is over, and the curtain is closing
	asking                // "Play again?" waits for an answer
	finished              // the answer was no
)

// closeCurtain covers one more row from each end, until the two halves meet.
func (g *game) closeCurtain() {
	g.curtain++
	if 2*g.curtain >= boardHeight {
		g.state = asking
	}
}
