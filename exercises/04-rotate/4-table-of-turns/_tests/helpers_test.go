package main

// turned returns a piece after n quarter turns clockwise.
func turned(kind rune, n int) piece {
	p := newPiece(kind)
	for range n {
		p.shape = clockwise(p.shape)
	}
	p.turn = n % 4
	return p
}
