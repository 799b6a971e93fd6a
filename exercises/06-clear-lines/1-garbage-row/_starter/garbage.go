package main

// garbage is a block that no piece left behind.
const garbage = '#'

// addGarbage pushes up a row with a random gap, if there is room.
// It tries a copy of the board first, as the falling piece may be in the way.
func (g *game) addGarbage() {
	b := g.board
	gap := rand.IntN(boardWidth) // g.random is kept for dealing pieces
	if b.pushUp(gap) && b.fits(g.piece) {
		g.board = b
	}
}

// pushUp moves every row up by one, and adds a row of garbage with a gap in
// column gap. If the top row has a block, it changes nothing and returns false.
func (b *board) pushUp(gap int) bool {
	// TODO: write this.
	return false
}
