package main

//blockfall:delete counterClockwise game.turn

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
		g.try(g.piece.rotated(+1))
	case ev.Ch == 'z':
		g.try(g.piece.rotated(-1))
	case ev.Key == termbox.KeySpace:
		g.spawn()
	}
}
