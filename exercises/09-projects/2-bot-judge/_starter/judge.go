package main

// judge gives a mark to a board that the bot could make. Higher is better.
// The piece has locked, and cleared is how many rows that has just removed.
func judge(b board, cleared int) int {
	// TODO: look at the board too.
	return cleared
}
