package main

// Where things are on the screen, in columns and rows.
const (
	wellCols     = 2 * (boardWidth + 2) // the board and two walls
	panelCol     = wellCols + 2
	helpRow      = 10
	screenWidth  = panelCol + 21
	screenHeight = max(visibleRows+1, helpRow+6)
)

// drawNext draws a box that shows the kind of piece that comes next.
func drawNext(set setCell, kind rune) {
	drawLines(set, panelCol, 0, []string{
		"NEXT",
		"+----------+",
		"|          |",
		"|          |",
		"+----------+",
	})
	// Cells go on past the right wall, and this one is inside the box.
	drawPiece(set, piece{kind: kind, shape: shapes[kind], x: boardWidth + 3, y: hiddenRows + 2})
}
