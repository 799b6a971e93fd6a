package main

// press does what a key means.
func (g *game) press(ev termbox.Event) {
	switch g.state {
	case playing:
		g.steer(ev)
	case asking:
		g.answer(ev)
	case title:
		g.start(ev)
	}
}
