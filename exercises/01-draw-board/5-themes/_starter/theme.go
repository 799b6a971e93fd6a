package main

// The places in a theme.
const (
	emptyTile = 0
	blockTile = 1
	wallTile  = 2
)

// A theme holds the two characters for each kind of cell.
type theme [3]string

// themes lists the looks that the player can choose from.
var themes = []theme{
	{" .", "[]", "##"},
	// TODO: add the second theme.
}

// nextTheme returns the number of the theme that comes after current.
func nextTheme(current int) int {
	// TODO: write this.
	return current
}
