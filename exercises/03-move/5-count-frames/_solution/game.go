package main

//blockfall:change game.go "// whether the player has asked for fast gravity" -> "// whether the player has asked for fast gravity\nframes int // the frames since the last tick"

// frame counts one frame, and ticks when a tick is due.
func (g *game) frame() {
	g.frames++
	if g.frames >= int(g.interval()/frameTime) {
		g.frames = 0
		g.tick()
	}
}
