package main

// margins returns the number of free columns on the left of the game, and of
// free rows above it, in a window of the given size.
func margins(cols, rows int) (int, int) {
	left := min((cols-wellCols)/2, cols-screenWidth)
	top := (rows - screenHeight) / 2
	return left, top
}
