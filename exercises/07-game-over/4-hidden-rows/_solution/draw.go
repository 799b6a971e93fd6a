package main

// drawCell draws the cell at x, y of the well. The left wall is at x = -1.
// A cell in the hidden rows is not drawn.
func drawCell(set setCell, x, y int, text string, color termbox.Attribute) {
	if y >= hiddenRows {
		drawText(set, 2*(x+1), y-hiddenRows, text, color)
	}
}

// drawCurtain covers n rows at the top of the well, and n at the bottom.
func drawCurtain(set setCell, n int) {
	for i := range n {
		drawRow(set, hiddenRows+i, "##", gray)
		drawRow(set, boardHeight-1-i, "##", gray)
	}
}

// drawQuestion draws a sign in the middle of the well.
func drawQuestion(set setCell) {
	sign := []string{
		"                    ",
		"     GAME OVER      ",
		" Play again? (y/n)  ",
		"                    ",
	}
	col := max((wellCols-len(sign[0]))/2, 0)
	drawLines(set, col, (visibleRows-len(sign))/2, sign)
}
