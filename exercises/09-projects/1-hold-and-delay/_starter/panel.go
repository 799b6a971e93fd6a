package main

//blockfall:change panel.go "helpRow      = 10" -> "holdCol = panelCol + 14\nhelpRow = 10"
//blockfall:change panel.go "screenWidth  = panelCol + 21\n\tscreenHeight = max(boardHeight+1, helpRow+6)" -> "screenWidth = holdCol + 12\nscreenHeight = max(boardHeight+1, helpRow+7)"
//blockfall:change panel.go `"q           quit",` -> "\"c           hold\",\n\"q           quit\","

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
