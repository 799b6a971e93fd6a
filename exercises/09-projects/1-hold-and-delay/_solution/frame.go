package main

// frame lets frameTime pass. A resting piece waits to lock, and all else waits for a tick.
func (g *game) frame() {
	if g.state == playing && g.resting() {
		g.rest()
		return
	}
	g.waited += frameTime
	if g.waited >= g.interval() {
		g.waited = 0
		g.tick()
	}
}
