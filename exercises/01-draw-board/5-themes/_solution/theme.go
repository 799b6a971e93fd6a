package main

// themes lists the looks that the player can choose from.
var themes = []theme{
	{" .", "[]", "##"},
	{" -", "()", "XX"},
}

// nextTheme returns the number of the theme that comes after current.
func nextTheme(current int) int {
	return (current + 1) % len(themes)
}
