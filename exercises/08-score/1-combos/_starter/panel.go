package main

//blockfall:change panel.go "helpRow      = 10" -> "helpRow      = 12"

// drawCombo draws the length of the combo, under the other figures.
func drawCombo(set setCell, combo int) {
	drawText(set, panelCol, 9, fmt.Sprintf("COMBO %6d", combo), plain)
}
