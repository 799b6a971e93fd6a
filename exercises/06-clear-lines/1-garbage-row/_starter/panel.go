package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	helpRow      = 10
	screenWidth  = panelCol + 21
	screenHeight = max(boardHeight+1, helpRow+7)
)

// drawHelp lists the keys.
func drawHelp(set setCell) {
	drawLines(set, panelCol, helpRow, []string{
		"Left Right  move",
		"Down        go down",
		"Up x        turn",
		"z           turn back",
		"Space       drop",
		"g           garbage",
		"q           quit",
	})
}
