package main

//blockfall:change panel.go "helpRow      = 10" -> "helpRow      = 12"

// drawBest draws the best score, between the other figures and the help.
func drawBest(set setCell, best int) {
	drawText(set, panelCol, 10, fmt.Sprintf("BEST  %6d", best), plain)
}
