package main

// A game is everything that changes while you play.
type game struct {
	board    board
	piece    piece // the falling piece, which is not in the board
	next     rune  // the kind of piece that comes after it
	fullRows []int // the rows that are waiting to be cleared
	random   *rand.Rand
}

// lock makes the falling piece a part of the board.
// If that fills a row, the next piece waits for endFlash.
func (g *game) lock() {
	g.board.place(g.piece)
	g.fullRows = g.board.filledBy(g.piece)
	if !g.flashing() {
		g.spawn()
	}
}

// flashing reports whether a full row is waiting to be cleared.
func (g *game) flashing() bool {
	return len(g.fullRows) > 0
}

// endFlash clears the full rows, and play goes on.
func (g *game) endFlash() {
	g.board.removeRows(g.fullRows)
	g.fullRows = nil
	g.spawn()
}
