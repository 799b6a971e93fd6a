package main

// runnerFalls waits for the next tick, and returns how long it took.
func runnerFalls() time.Duration {
	took, changed := player.NextChange(10 * time.Second)
	if !changed {
		player.Fail("I kept my hands off the keys", "the piece did not fall")
	}
	if runnerTwin.tick(); !runnerAlike(runnerTwin.interval()) {
		player.Fail("I waited for a tick", "did not see what one call of `tick` does")
	}
	return took
}

// runnerPace checks the time from one tick to the next.
func runnerPace(did string, got time.Duration) {
	if want := runnerTwin.interval(); got < want*2/3 || got > want*3/2 {
		player.Fail(did, "the piece fell a row every "+got.String()+", while `interval` says "+want.String())
	}
}

// runnerGravity waits for two ticks, and times the second.
func runnerGravity(did string) {
	runnerFalls()
	start := player.Now()
	runnerFalls()
	runnerPace(did, player.Now()-start)
}

func runnerScenePlay() {
	runnerStart(func(*game) {})
	runnerPress("Left", "Right", "Down")
	runnerGravity("I kept my hands off the keys")
	runnerHide("I pressed Left", func() { player.Press("Left"); player.Wait(player.Moment) })
	runnerHide("I waited", func() { player.Wait(2 * runnerTwin.interval()) })
	runnerFalls()
	runnerPress("Space", "Right", "Right", "Space")

	for range 6 {
		player.Press("Enter")
		if _, changed := player.NextChange(runnerTwin.interval() / 3); changed {
			runnerQuit()
			return
		}
	}
	player.Note("I kept pressing a key, and the piece stopped falling. A ticker would keep its own time.")
	runnerQuit()
}
