package main

// erase takes the blocks of p out of the board.
func (b *board) erase(p piece) {
	for _, c := range p.cells() {
		b[c.y][c.x] = empty
	}
}
