package main

// pushUp moves every row up by one, and adds a row of garbage with a gap in
// column gap. If the top row has a block, it changes nothing and returns false.
func (b *board) pushUp(gap int) bool {
	if b[0] != [boardWidth]rune{} {
		return false
	}
	bottom := boardHeight - 1
	for y := range bottom {
		b[y] = b[y+1]
	}
	for x := range boardWidth {
		b[bottom][x] = garbage
	}
	b[bottom][gap] = empty
	return true
}
