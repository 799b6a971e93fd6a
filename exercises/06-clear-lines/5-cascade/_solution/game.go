package main

// endFlash clears the full rows, and lets the blocks fall.
// If that fills a row, the next piece waits for another flash.
func (g *game) endFlash() {
	g.board.clearLines()
	g.board.settle()
	if !g.flashing() {
		g.spawn()
	}
}
