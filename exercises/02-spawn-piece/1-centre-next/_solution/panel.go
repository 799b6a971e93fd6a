package main

// drawCentered draws the shape of a kind in the middle of a space that starts
// at col, row of the screen, and is width columns wide.
func drawCentered(set setCell, kind rune, col, row, width int) {
	s := shapes[kind]
	left := col + (width-2*len(s))/2
	for y, blocks := range s {
		for x, block := range blocks {
			if block == 1 {
				drawText(set, left+2*x, row+y, "[]", colors[kind]|solid)
			}
		}
	}
}
