package main

// steer does what a key means while a piece is falling.
func (g *game) steer(ev termbox.Event) {
	switch {
	case ev.Key == termbox.KeyArrowLeft:
		g.move(-1, 0)
	case ev.Key == termbox.KeyArrowRight:
		g.move(+1, 0)
	case ev.Key == termbox.KeyArrowDown:
		g.softDrop()
	case ev.Key == termbox.KeyArrowUp || ev.Ch == 'x':
		g.turn(clockwise(g.piece.shape))
	case ev.Ch == 'z':
		g.turn(counterClockwise(g.piece.shape))
	case ev.Key == termbox.KeySpace:
		g.hardDrop()
	case ev.Ch == 'c':
		g.hold()
	}
}
