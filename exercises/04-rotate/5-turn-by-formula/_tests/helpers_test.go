package main

// turned returns a piece after n quarter turns clockwise.
// Its blocks are in reading order, as setUp needs them.
func turned(kind rune, n int) piece {
	p := newPiece(kind)
	for range n {
		p.blocks = clockwise(p.blocks, p.size)
	}
	slices.SortFunc(p.blocks, func(a, b point) int {
		return cmp.Or(a.y-b.y, a.x-b.x)
	})
	return p
}
