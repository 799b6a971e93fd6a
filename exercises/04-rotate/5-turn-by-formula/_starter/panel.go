package main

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
	drawPiece(set, piece{kind: kind, blocks: blocksOf(shapes[kind]), x: boardWidth + 3, y: 2})
}
