package main

//blockfall:change draw.go "drawFlash(set, g.board)" -> "drawFlash(set, g.fullRows)"

// drawFlash lights up the given rows.
func drawFlash(set setCell, rows []int) {
	for _, y := range rows {
		drawRow(set, y, "==", solid)
	}
}
