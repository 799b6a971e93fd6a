package main

// margins returns the number of free columns on the left of the game, and of
// free rows above it, in a window of the given size.
func margins(cols, rows int) (int, int) {
	// TODO: put the well in the middle.
	return 0, 0
}
