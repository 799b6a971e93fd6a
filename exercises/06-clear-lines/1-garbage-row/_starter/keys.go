package main

// press does what a key means.
func (g *game) press(ev termbox.Event) {
	switch {
	case ev.Key == termbox.KeyArrowLeft:
		g.move(-1, 0)
	case ev.Key == termbox.KeyArrowRight:
		g.move(+1, 0)
	case ev.Key == termbox.KeyArrowDown:
		g.fall()
	case ev.Key == termbox.KeyArrowUp || ev.Ch == 'x':
		g.turn(clockwise(g.piece.shape))
	case ev.Ch == 'z':
		g.turn(counterClockwise(g.piece.shape))
	case ev.Key == termbox.KeySpace:
		g.hardDrop()
	case ev.Ch == 'g':
		g.addGarbage()
	}
}
