package main

// drawHelp lists the keys.
func drawHelp(set setCell) {
	drawLines(set, panelCol, helpRow, []string{
		"Left Right  move",
		"a d         slide",
		"Down        go down",
		"Space       new piece",
		"q           quit",
	})
}
