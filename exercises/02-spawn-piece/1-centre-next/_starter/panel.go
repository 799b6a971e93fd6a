package main

// drawNext draws a box that shows the kind of piece that comes next.
func drawNext(set setCell, kind rune) {
	drawLines(set, panelCol, 0, []string{
		"NEXT",
		"+----------+",
		"|          |",
		"|          |",
		"+----------+",
	})
	drawCentered(set, kind, panelCol+1, 2, 10)
}

// drawCentered draws the shape of a kind in the middle of a space that starts
// at col, row of the screen, and is width columns wide.
func drawCentered(set setCell, kind rune, col, row, width int) {
	// TODO: write this.
}
