package main

//blockfall:delete kicks

// wallPush returns how far p must move to the right to be between the walls.
// For a move to the left, the result is negative.
func wallPush(p piece) int {
	// TODO: measure how far the blocks stick out.
	return 0
}
