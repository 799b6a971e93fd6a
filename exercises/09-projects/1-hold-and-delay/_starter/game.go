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
}
