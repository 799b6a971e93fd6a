package main

// titleGame returns a new game that waits at the title screen.
func titleGame(seed uint64) *game {
	g := newGame(seed)
	g.state = title
	return g
}

// drawTitle draws the title screen.
func (g *game) drawTitle(set setCell) {
	drawWalls(set)
	drawHelp(set)
	drawText(set, 6, 7, " BLOCKFALL ", colors['I']|solid)
	// TODO: draw the prompt, unless it is hidden just now.
}
