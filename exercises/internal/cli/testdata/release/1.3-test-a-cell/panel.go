package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	helpRow      = 10
	screenWidth  = panelCol + 21
	screenHeight = max(boardHeight+1, helpRow+6)
)

// drawLines writes lines of text, one under another.
func drawLines(set setCell, col, row int, lines []string) {
	for i, line := range lines {
		drawText(set, col, row+i, line, plain)
	}
}

// drawHelp lists the keys.
func drawHelp(set setCell) {
	drawLines(set, panelCol, helpRow, []string{
		"q           quit",
	})
}
