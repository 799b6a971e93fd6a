package main

// closeCurtain covers one more row from each end, until the two halves meet.
func (g *game) closeCurtain() {
	g.curtain++
	if 2*g.curtain >= visibleRows {
		g.state = asking
	}
}
