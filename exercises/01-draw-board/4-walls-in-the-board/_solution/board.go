package main

// newBoard returns an empty well, with its walls and floor.
func newBoard() board {
	var b board
	for y := range boardHeight {
		b[y][0] = wall
		b[y][boardWidth+1] = wall
	}
	for i := range boardWidth + 2 {
		b[boardHeight][i] = wall
	}
	return b
}
