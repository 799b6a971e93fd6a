package main

// hold puts the falling piece in the HOLD box, and brings in another.
func (g *game) hold() {
	// TODO: write this, and give it a key.
}
