package main

//blockfall:delete fallInterval game.fall
//blockfall:change game.go "// how many rows have been cleared" -> "// how many rows have been cleared\n\nbotKeys []termbox.Key // the keys that the bot is about to press\nfast bool // the bot is in a hurry\npaused bool // the player wants to study the board"
//blockfall:change game.go "time passes." -> "time passes. There is no gravity."
//blockfall:change game.go "g.fall()" -> "if !g.paused {\ng.botMove()\n}"

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	if g.state == playing && g.fast {
		return 10 * time.Millisecond
	}
	return 150 * time.Millisecond
}
