package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	helpRow      = 11
	screenWidth  = panelCol + 21
	screenHeight = max(boardHeight+1, helpRow+6)
)

// drawCombo draws the length of the combo, under the other figures.
func drawCombo(set setCell, combo int) {
	drawText(set, panelCol, 9, fmt.Sprintf("COMBO %6d", combo), plain)
}
