package main

//blockfall:change game.go "random *rand.Rand" -> "bag []rune // the kinds that are left of the current seven\nrandom *rand.Rand"
//blockfall:change game.go "// TODO: fill the queue.\n\tg.queue = []rune{g.deal()}" -> "for range queueLength {\ng.queue = append(g.queue, g.deal())\n}"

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
