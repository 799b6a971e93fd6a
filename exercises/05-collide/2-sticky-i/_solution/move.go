package main

// turn gives the falling piece the shape s, at the first kick where that fits.
func (g *game) turn(s shape) {
	p := g.piece
	p.shape = s
	for _, step := range kickSteps {
		p = p.moved(step, 0)
		if abs(p.x-g.piece.x) > len(s)/2 {
			return // too far for a piece of this size
		}
		if g.try(p) {
			return
		}
	}
}
