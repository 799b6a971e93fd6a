package main

// animating reports whether the player is watching an animation.
func (g *game) animating() bool {
	return g.flashing() || g.state == closing
}

// animate leaves time to see one picture of an animation, and goes on to the next.
func (g *game) animate() {
	if g.flashing() {
		time.Sleep(flashTime)
		g.endFlash()
	} else {
		time.Sleep(g.interval())
		g.tick()
	}
}
