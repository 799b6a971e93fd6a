package main

import "fmt"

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
		"Left Right  move",
		"Down        go down",
		"Up x        turn",
		"z           turn back",
		"Space       drop",
		"q           quit",
	})
}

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
	drawPiece(set, piece{kind: kind, shape: shapes[kind], x: boardWidth + 3, y: 2})
}

// drawScore draws the three numbers, between the NEXT box and the help.
func drawScore(set setCell, score, lines, level int) {
	drawLines(set, panelCol, 6, []string{
		fmt.Sprintf("SCORE %6d", score),
		fmt.Sprintf("LINES %6d", lines),
		fmt.Sprintf("LEVEL %6d", level),
	})
}
