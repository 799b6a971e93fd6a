package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece // the falling piece, which is not in the board
	next   rune  // the kind of piece that comes after it
	random *rand.Rand
	paused bool
}

// tick is what the game does by itself as time passes.
func (g *game) tick() {
	if g.paused {
		return
	}
	g.fall()
}
