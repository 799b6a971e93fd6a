package main

// runnerSlowBot adds a bot that thinks until the end, and returns the flags that pick it.
func runnerSlowBot() []string {
	bots = append(bots, puppet(func(piece) int {
		<-player.Quitting
		return 0
	}))
	return []string{"-bot", "puppet"}
}

func runnerSceneThinking() {
	runnerStart(func(*game) {}, runnerSlowBot()...)
	player.Press("b")
	if runnerTwin.tick(); !runnerAlike(2 * runnerTwin.interval()) {
		player.Fail("I handed the game to a very slow bot", "the piece did not fall while it thought")
	}
	player.Press("b")
	runnerPress("Left")

	for _, did := range []string{"I filled a row", "I filled another row"} {
		for _, g := range []*game{runnerTwin, runnerReal} {
			g.board = board{}
			runnerAlmostFull(g)
		}
		player.Press("Space")
		player.Press("Left")
		runnerTwin.press(player.Key("Space"))
		runnerTwin.endFlash()
		if runnerTwin.press(player.Key("Left")); !runnerAlike(2 * flashTime) {
			player.Fail(did+" and pressed Left during the flash", "did not see the row go and then the new piece move")
		}
	}
	player.Quit("q")
}
