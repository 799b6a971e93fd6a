package main

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece  // the falling piece, which is not in the board
	queue  []rune // the kinds that come after it, in order
	bag    []rune // the kinds that are left of the current seven
	random *rand.Rand
}

// newGame starts a game. The same seed always deals the same pieces.
func newGame(seed uint64) *game {
	g := &game{random: rand.New(rand.NewPCG(seed, 0))}
	for range queueLength {
		g.queue = append(g.queue, g.deal())
	}
	g.spawn()
	return g
}

// deal takes a kind of piece from the bag. It fills an empty bag first.
func (g *game) deal() rune {
	if len(g.bag) == 0 {
		g.bag = []rune(kinds)
		g.random.Shuffle(len(g.bag), func(i, j int) {
			g.bag[i], g.bag[j] = g.bag[j], g.bag[i]
		})
	}
	kind := g.bag[0]
	g.bag = g.bag[1:]
	return kind
}

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.piece = newPiece(g.queue[0])
	g.queue = append(g.queue[1:], g.deal())
}
