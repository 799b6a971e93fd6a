package main

//blockfall:delete board.clearLines

// filledBy returns the full rows that have a block of p in them.
// It lists each row once, from the top down.
func (b *board) filledBy(p piece) []int {
	// TODO: look at the rows of p.
	return nil
}

// removeRows takes out the given rows, which are listed from the top down.
func (b *board) removeRows(rows []int) {
	// TODO: remove them.
}
