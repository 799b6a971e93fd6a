package main

// A game is everything that changes while you play.
type game struct {
	board   board
	piece   piece // the falling piece, which is not in the board
	next    rune  // the kind of piece that comes after it
	random  *rand.Rand
	state   state
	curtain int // how many rows are covered at the top, and at the bottom

	promptHidden bool // the title screen is in the dark half of a blink
}

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	switch g.state {
	case closing:
		return 80 * time.Millisecond
	case title:
		return 500 * time.Millisecond
	}
	return 900 * time.Millisecond
}

// tick is what the game does by itself as time passes.
func (g *game) tick() {
	switch g.state {
	case playing:
		g.fall()
	case closing:
		g.closeCurtain()
	case title:
		g.promptHidden = !g.promptHidden
	}
}
