package main

// comboPoints is how much the bonus grows with each piece of a combo, at level 1.
const comboPoints = 50

// extendCombo adds a piece that has cleared rows to the combo, and pays its bonus.
func (g *game) extendCombo() {
	g.score += comboPoints * g.combo * g.level()
	g.combo++
}
