package main

// garbage is a block that the opponent has sent.
const garbage = '#'

// garbageFor[n] is how many rows of garbage it sends to clear n rows at once.
var garbageFor = []int{0, 0, 1, 2, 4}

// raise moves every row up by one, and puts a row of garbage under them,
// with a gap in one column. The top row is lost.
func (b *board) raise(gap int) {
	copy(b[:], b[1:])
	for x := range boardWidth {
		b[boardHeight-1][x] = garbage
	}
	b[boardHeight-1][gap] = empty
}

// takeGarbage raises the board by one row, and the piece too if it is in the
// way. If that pushes either of them out of the well, the game is over.
func (g *game) takeGarbage(gap int) {
	spills := g.board[0] != [boardWidth]rune{}
	g.board.raise(gap)
	if spills || !g.board.fits(g.piece) && !g.move(0, -1) {
		g.state = closing
	}
}
