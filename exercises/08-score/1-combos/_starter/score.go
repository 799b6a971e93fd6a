package main

// extendCombo adds a piece that has cleared rows to the combo, and pays its bonus.
func (g *game) extendCombo() {
	// TODO: write this, and call it.
}
