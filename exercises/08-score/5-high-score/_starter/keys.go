package main

// answer does what a key means after "Play again?".
func (g *game) answer(ev termbox.Event) {
	switch ev.Ch {
	case 'y':
		record := g.bestScore() // the one thing that a new game keeps
		*g = *newGame(g.random.Uint64())
		g.record = record
	case 'n':
		g.state = finished
	}
}
