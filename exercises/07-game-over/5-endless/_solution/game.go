package main

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	if g.state == closing || g.state == opening {
		return 80 * time.Millisecond
	}
	return 900 * time.Millisecond
}

// tick is what the game does by itself as time passes.
func (g *game) tick() {
	switch g.state {
	case playing:
		g.fall()
	case closing:
		g.closeCurtain()
	case opening:
		g.openCurtain()
	}
}
