package main

//blockfall:change game.go "random *rand.Rand" -> "random *rand.Rand\nfast bool // whether the player has asked for fast gravity"
//blockfall:change game.go "return 900 * time.Millisecond" -> "if g.fast {\nreturn 100 * time.Millisecond\n}\nreturn 900 * time.Millisecond"

// frameTime is the time from one frame to the next.
const frameTime = time.Second / 20

// frame counts one frame, and ticks when a tick is due.
func (g *game) frame() {
	// TODO: write this.
}
