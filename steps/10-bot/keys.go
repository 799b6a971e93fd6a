package main

import "github.com/nsf/termbox-go"

// press does what a key means.
func (g *game) press(ev termbox.Event) {
	switch g.state {
	case playing:
		g.steer(ev)
	case asking:
		g.answer(ev)
	}
}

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
	}
}

// answer does what a key means after "Play again?".
func (g *game) answer(ev termbox.Event) {
	switch ev.Ch {
	case 'y':
		*g = *newGame(g.random.Uint64())
	case 'n':
		g.state = finished
	}
}
