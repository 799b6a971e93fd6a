package main

// press does what a key means. Only the bot steers.
func (g *game) press(ev termbox.Event) {
	switch g.state {
	case playing:
		if ev.Key == termbox.KeySpace {
			g.fast = !g.fast
		} else if ev.Ch == 'p' {
			g.paused = !g.paused
		}
	case asking:
		g.answer(ev)
	}
}
