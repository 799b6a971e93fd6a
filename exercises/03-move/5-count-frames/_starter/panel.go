package main

// drawHelp lists the keys.
func drawHelp(set setCell) {
	drawLines(set, panelCol, helpRow, []string{
		"Left Right  move",
		"Down        go down",
		"Space       new piece",
		"f           fast/slow",
		"q           quit",
	})
}
