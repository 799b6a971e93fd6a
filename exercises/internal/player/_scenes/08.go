package main

func runnerSceneRow() {
	runnerStart(func(g *game) {
		runnerAlmostFull(g)
		g.lines = 79 // the next level is twice as fast
	})
	runnerClear()
	player.NextChange(10 * time.Second)
	took, _ := player.NextChange(10 * time.Second)
	runnerPace("I reached the next level", took)
	if player.Press("Left"); !player.Within(player.Moment, player.Changed) {
		player.Fail("I pressed Left after a row was cleared", "nothing moved")
	}
	player.Quit("Ctrl-C")
}
