package main

// removeRow takes out row y, and moves every row above it down by one.
func (b *board) removeRow(y int) {
	for above := y - 1; above >= 0; above-- {
		b[above+1] = b[above]
	}
	b[0] = [boardWidth]rune{}
}

// clearLines removes the full rows, and returns how many there were.
func (b *board) clearLines() int {
	cleared := 0
	for y := boardHeight - 1; y >= 0; y-- {
		for b.full(y) { // the row that comes down may be full too
			b.removeRow(y)
			cleared++
		}
	}
	return cleared
}
