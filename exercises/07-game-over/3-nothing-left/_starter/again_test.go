package main

// loseGame drops pieces until the game is lost, and waits for the question.
func loseGame(g *game) {
	for range 100 {
		pressKeys(g, "space tick")
	}
}

func TestANewGameKeepsNothing(t *testing.T) {
	g := newGame(4)
	loseGame(g)
	pressKeys(g, "y")

	if g.state != playing {
		t.Errorf("got this screen, want a game in play:\n%s", screenOf(g))
	}
	// TODO: test the other three rules.
}
