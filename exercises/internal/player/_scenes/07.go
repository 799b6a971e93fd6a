package main

// runnerLose drops pieces until the game is over, and waits for the question.
func runnerLose() {
	const did = "I lost the game"
	for n := 0; runnerTwin.state == playing && n < boardHeight; n++ {
		runnerTwin.press(player.Key("Space"))
		if player.Press("Space"); runnerTwin.state == playing && !runnerAlike(player.Moment) {
			player.Fail("I pressed Space", "did not see the piece drop")
		}
	}
	start, want := player.Now(), time.Duration(0)
	for n := 0; runnerTwin.state == closing && n < boardHeight; n++ {
		want += runnerTwin.interval()
		runnerTwin.tick()
	}
	if !runnerAlike(time.Minute) {
		player.Fail(did, "was never asked whether to play again")
	}
	if took := player.Now() - start; took > 2*want+time.Second {
		player.Fail(did, "the curtain took "+took.String()+" to close, while `interval` gives it "+want.String())
	}
}

func runnerSceneGameOver() {
	runnerStart(func(*game) {})
	runnerLose()
	runnerPress("y")
	runnerGravity("I played again")
	runnerLose()
	if player.Quit("n"); player.LastWords() == "" {
		player.Note("When your game has ended, it does not say goodbye, as the lesson's does.")
	}
}
