package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	helpRow      = 11
	screenWidth  = panelCol + 21
	screenHeight = max(boardHeight+1, helpRow+6)
)

// drawBest draws the best score, under the other figures.
func drawBest(set setCell, best int) {
	drawText(set, panelCol, 9, fmt.Sprintf("BEST  %6d", best), plain)
}
