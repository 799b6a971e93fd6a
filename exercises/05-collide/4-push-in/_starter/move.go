package main

// turn gives the falling piece the shape s, if that fits after a push out of the wall.
func (g *game) turn(s shape) {
	p := g.piece
	p.shape = s
	g.try(p.moved(wallPush(p), 0))
}
