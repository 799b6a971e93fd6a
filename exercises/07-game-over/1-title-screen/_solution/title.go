package main

// drawTitle draws the title screen.
func (g *game) drawTitle(set setCell) {
	drawWalls(set)
	drawHelp(set)
	drawText(set, 6, 7, " BLOCKFALL ", colors['I']|solid)
	if !g.promptHidden {
		drawText(set, 6, 11, "Press Space", plain)
	}
}

// start does what a key means on the title screen.
func (g *game) start(ev termbox.Event) {
	if ev.Key == termbox.KeySpace {
		g.state = playing
	}
}
