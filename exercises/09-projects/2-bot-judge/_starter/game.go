package main

//blockfall:delete fallInterval game.fall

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

	botKeys []termbox.Key // the keys that the bot is about to press
	fast    bool          // the bot is in a hurry
	paused  bool          // the player wants to study the board
}

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	if g.state == playing && g.fast {
		return 10 * time.Millisecond
	}
	return 150 * time.Millisecond
}

// tick is what the game does by itself as time passes. There is no gravity.
func (g *game) tick() {
	switch g.state {
	case playing:
		if !g.paused {
			g.botMove()
		}
	case closing:
		g.closeCurtain()
	}
}
