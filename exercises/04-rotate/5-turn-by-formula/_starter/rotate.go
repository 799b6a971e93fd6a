package main

//blockfall:delete clone transposed

// clockwise returns the blocks after a quarter turn to the right.
func clockwise(blocks []point, size int) []point {
	// TODO: return a new slice of turned points.
	return blocks
}

// counterClockwise returns the blocks after a quarter turn to the left.
func counterClockwise(blocks []point, size int) []point {
	// TODO: return a new slice of turned points.
	return blocks
}
