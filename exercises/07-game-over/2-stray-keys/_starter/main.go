package main

// run takes over the terminal until the player quits.
func run(g *game) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	play(g, events, show)
	return nil
}

// play waits for keys and ticks, and passes them on to the game.
// It calls display to draw each picture.
func play(g *game, events <-chan termbox.Event, display func(*game) bool) {
	interval := g.interval()
	ticker := time.NewTicker(interval)
	for g.state != finished {
		visible := display(g)
		if g.animating() {
			g.animate()
			continue
		}
		if g.interval() != interval {
			interval = g.interval()
			ticker.Reset(interval)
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
				g.tick()
			}
		}
	}
}
