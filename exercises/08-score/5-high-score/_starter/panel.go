package main

//blockfall:change panel.go "helpRow      = 10" -> "helpRow      = 11"

// drawBest draws the best score, under the other figures.
func drawBest(set setCell, best int) {
	drawText(set, panelCol, 9, fmt.Sprintf("BEST  %6d", best), plain)
}
