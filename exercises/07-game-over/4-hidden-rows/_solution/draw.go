package main

//blockfall:change draw.go `drawRow(set, i, "##", gray)` -> `drawRow(set, hiddenRows+i, "##", gray)`
//blockfall:change draw.go "col, (boardHeight-len(sign" -> "col, (visibleRows-len(sign"

// drawCell draws the cell at x, y of the well. The left wall is at x = -1.
// A cell in the hidden rows is not drawn.
func drawCell(set setCell, x, y int, text string, color termbox.Attribute) {
	if y >= hiddenRows {
		drawText(set, 2*(x+1), y-hiddenRows, text, color)
	}
}
