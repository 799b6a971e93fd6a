package main

//blockfall:change panel.go "helpRow      = 10" -> "helpRow      = 3*queueLength + 3 // under the NEXT box"
//blockfall:change panel.go "helpRow+6" -> "helpRow+2"

// drawNext draws a box that shows the kinds of piece that come next.
func drawNext(set setCell, queue []rune) {
	box := []string{"NEXT", "+----------+"}
	for range 3*queueLength - 1 {
		box = append(box, "|          |")
	}
	box = append(box, "+----------+")
	drawLines(set, panelCol, 0, box)

	// Cells go on past the right wall, and these are inside the box.
	for i, kind := range queue {
		drawPiece(set, piece{kind: kind, shape: shapes[kind], x: boardWidth + 3, y: 2 + 3*i})
	}
}
