package main

// turn gives the falling piece these blocks, if they fit.
func (g *game) turn(blocks []point) {
	p := g.piece
	p.blocks = blocks
	g.try(p)
}
