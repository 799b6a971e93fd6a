package main

//blockfall:change game.go "next   rune  // the kind of piece that comes after it" -> "queue  []rune // the kinds that come after it, in order"
//blockfall:change game.go "g := &game{random: rand.New(rand.NewPCG(seed, 0))}\n\tg.next = g.deal()" -> "g := &game{random: rand.New(rand.NewPCG(seed, 0))}\n// TODO: fill the queue.\ng.queue = []rune{g.deal()}"
//blockfall:change game.go "return rune(kinds[g.random.IntN(len(kinds))])" -> "// TODO: take it from a bag.\nreturn rune(kinds[g.random.IntN(len(kinds))])"

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.piece = newPiece(g.queue[0])
	// TODO: keep the rest of the queue.
	g.queue = []rune{g.deal()}
}

// queueLength is the number of pieces that the player can see coming.
const queueLength = 5
