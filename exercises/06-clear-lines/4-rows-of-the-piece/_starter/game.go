package main

//blockfall:change game.go "random *rand.Rand" -> "fullRows []int // the rows that are waiting to be cleared\nrandom *rand.Rand"
//blockfall:change game.go "if !g.flashing() {" -> "g.fullRows = g.board.filledBy(g.piece)\nif !g.flashing() {"
//blockfall:change game.go "g.board.clearLines()" -> "g.board.removeRows(g.fullRows)\ng.fullRows = nil"

// flashing reports whether a full row is waiting to be cleared.
func (g *game) flashing() bool {
	return len(g.fullRows) > 0
}
