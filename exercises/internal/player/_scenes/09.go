package main

// The table covers a part of the curtain, so at the end only the question counts.
func runnerAlike(within time.Duration) bool {
	if runnerTwin.state == asking {
		return player.Sees(within, func(set player.Set) { drawQuestion(set) })
	}
	return player.Sees(within, func(set player.Set) { runnerTwin.draw(set) })
}

func runnerPlayAgain() { runnerPress("y") }

func runnerSceneGameOver() {
	real, twin := &records{path: usualPath()}, &records{}
	if real.path != "" { // it is in the check's own folder
		real.path += ".scene"
		twin.path = real.path + ".twin"
	}
	lose := func() {
		runnerLose()
		if twin.note(runnerTwin); !player.Sees(player.Moment, func(set player.Set) { twin.draw(set) }) {
			player.Fail("I lost the game", "did not see my score in the table of high scores")
		}
	}
	runnerStart(func(*game) {}, "-scores", real.path)
	lose()
	runnerPlayAgain()
	runnerGravity("I played again")
	lose()
	kept := twin.err == nil // a browser may have no place for a file
	if kept && (real.save() != nil || len(real.top) != len(twin.top)) {
		player.Fail("I lost two games with -scores", "my scores were not in that file")
	}
	if player.Quit("n"); kept && len(player.LastWords()) < len(real.path) {
		player.Note("When your game has ended, it does not say what became of the high scores. Call `report`.")
	}
}
