package main

// filledBy returns the full rows that have a block of p in them.
// It lists each row once, from the top down.
func (b *board) filledBy(p piece) []int {
	var rows []int
	for _, c := range p.cells() {
		if b.full(c.y) && !slices.Contains(rows, c.y) {
			rows = append(rows, c.y)
		}
	}
	return rows
}

// removeRows takes out the given rows, which are listed from the top down.
func (b *board) removeRows(rows []int) {
	for _, y := range rows {
		b.removeRow(y)
	}
}
