package main

// slide moves the falling piece as far as it can go: to the left if dx is -1,
// and to the right if dx is +1.
func (g *game) slide(dx int) {
	for g.move(dx, 0) {
		// The condition does the moving.
	}
}
