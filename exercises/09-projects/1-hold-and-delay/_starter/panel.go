package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	holdCol      = panelCol + 14
	helpRow      = 10
	screenWidth  = holdCol + 12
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
		"c           hold",
		"q           quit",
	})
}

// drawHold draws a box that shows the kind of piece that is held, if any.
func drawHold(set setCell, kind rune) {
	drawLines(set, holdCol, 0, []string{
		"HOLD",
		"+----------+",
		"|          |",
		"|          |",
		"+----------+",
	})
	if kind != empty {
		drawPiece(set, piece{kind: kind, shape: shapes[kind], x: holdCol / 2, y: 2})
	}
}
