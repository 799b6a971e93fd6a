package main

//blockfall:change state.go "closing               // the game is over, and the curtain is closing" -> "closing               // the well is full, and the curtain is closing"
//blockfall:change state.go "// the answer was no" -> "// the answer was no\nopening // the curtain is opening on an emptied well"
//blockfall:change state.go "if 2*g.curtain >= boardHeight {" -> "if 2*g.curtain < boardHeight {\nreturn\n}\nif g.endless {\ng.board = board{}\ng.state = opening\n} else {"

// openCurtain uncovers one row of each half, until play can go on.
func (g *game) openCurtain() {
	g.curtain--
	if g.curtain == 0 {
		g.state = playing
	}
}
