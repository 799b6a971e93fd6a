package main

// lostGame returns a game in which a piece has just locked in the hidden rows.
func lostGame() *game {
	g := gameWithTower(boardWidth/2, 20)
	pressKeys(g, "space")
	return g
}
