package main

// lock makes the falling piece a part of the board.
// If that fills a row, the next piece waits for endFlash.
func (g *game) lock() {
	g.board.place(g.piece)
	if !g.flashing() {
		g.combo = 0
		g.spawn()
	}
}

// endFlash clears the full rows, and play goes on.
func (g *game) endFlash() {
	cleared := g.board.clearLines()
	g.extendCombo() // before the new lines can raise the level
	g.score += linePoints[cleared]
	g.lines += cleared
	g.spawn()
}
