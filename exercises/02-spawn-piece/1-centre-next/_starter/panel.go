package main

//blockfall:change panel.go "// Cells go on past the right wall, and this one is inside the box.\n\tdrawPiece(set, piece{kind: kind, shape: shapes[kind], x: boardWidth + 3, y: 2})" -> "drawCentered(set, kind, panelCol+1, 2, 10)"

// drawCentered draws the shape of a kind in the middle of a space that starts
// at col, row of the screen, and is width columns wide.
func drawCentered(set setCell, kind rune, col, row, width int) {
	// TODO: write this.
}
