package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece  // the falling piece, which is not in the board
	queue  []rune // the kinds that come after it, in order
	random *rand.Rand
}

// newGame starts a game. The same seed always deals the same pieces.
func newGame(seed uint64) *game {
	g := &game{random: rand.New(rand.NewPCG(seed, 0))}
	// TODO: fill the queue.
	g.queue = []rune{g.deal()}
	g.spawn()
	return g
}

// deal picks a kind of piece at random.
func (g *game) deal() rune {
	// TODO: take it from a bag.
	return rune(kinds[g.random.IntN(len(kinds))])
}

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.piece = newPiece(g.queue[0])
	// TODO: keep the rest of the queue.
	g.queue = []rune{g.deal()}
}

// queueLength is the number of pieces that the player can see coming.
const queueLength = 5
