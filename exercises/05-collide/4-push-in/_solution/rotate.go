package main

// wallPush returns how far p must move to the right to be between the walls.
// For a move to the left, the result is negative.
func wallPush(p piece) int {
	left, right := 0, boardWidth-1
	for _, c := range p.cells() {
		left = min(left, c.x)
		right = max(right, c.x)
	}
	if left < 0 {
		return -left
	}
	return boardWidth - 1 - right
}
