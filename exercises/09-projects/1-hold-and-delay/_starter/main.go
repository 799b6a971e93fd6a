package main

// play waits for keys and frames, and passes them on to the game.
func play(g *game, events <-chan termbox.Event) {
	ticker := time.NewTicker(frameTime)
	for g.state != finished {
		visible := show(g)
		if g.flashing() {
			time.Sleep(flashTime)
			g.endFlash()
			continue
		}
		select {
		case ev := <-events:
			if terminal.IsQuit(ev) {
				return
			}
			if visible {
				g.press(ev)
			}
		case <-ticker.C:
			if visible {
				g.frame()
			}
		}
	}
}
