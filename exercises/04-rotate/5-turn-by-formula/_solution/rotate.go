package main

// clockwise returns the blocks after a quarter turn to the right.
func clockwise(blocks []point, size int) []point {
	var result []point
	for _, b := range blocks {
		result = append(result, point{size - 1 - b.y, b.x})
	}
	return result
}

// counterClockwise returns the blocks after a quarter turn to the left.
func counterClockwise(blocks []point, size int) []point {
	var result []point
	for _, b := range blocks {
		result = append(result, point{b.y, size - 1 - b.x})
	}
	return result
}
