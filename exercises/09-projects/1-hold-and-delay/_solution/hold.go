package main

// hold puts the falling piece in the HOLD box, and brings in another.
func (g *game) hold() {
	if g.holdUsed {
		return
	}
	g.holdUsed = true

	held := g.held
	g.held = g.piece.kind
	if held == empty {
		g.spawn()
	} else {
		g.enter(held)
	}
}
