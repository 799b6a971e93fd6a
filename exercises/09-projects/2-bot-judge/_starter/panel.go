package main

// drawHelp lists the keys.
func drawHelp(set setCell) {
	drawLines(set, panelCol, helpRow, []string{
		"Space  fast or slow",
		"p      pause or go on",
		"q      quit",
	})
}
