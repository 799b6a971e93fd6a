package main

// frameTime is the time from one frame to the next.
// Every interval of the game is a whole number of frames.
const frameTime = 20 * time.Millisecond

// frame lets frameTime pass, and ticks if a tick is due.
func (g *game) frame() {
	// TODO: lock a piece that has rested for long enough.
	g.waited += frameTime
	if g.waited >= g.interval() {
		g.waited = 0
		g.tick()
	}
}
