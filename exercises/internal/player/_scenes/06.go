package main

// runnerAlmostFull lets an O fill the bottom row, and leave its upper half.
func runnerAlmostFull(g *game) {
	g.piece = newPiece('O')
	for x := range boardWidth {
		if x != g.piece.x && x != g.piece.x+1 {
			g.board[boardHeight-1][x] = 'I'
		}
	}
}

// runnerClear drops that O, and waits for the row to go.
func runnerClear() {
	const did = "I filled a row"
	runnerTwin.press(player.Key("Space"))
	if player.Press("Space"); !runnerAlike(player.Moment) {
		player.Fail(did, "did not see it light up")
	}
	start, lit, watched := player.Now(), player.Remember(), runnerReal != nil && runnerReal.flashing()
	runnerTwin.endFlash()
	if !player.Within(2*time.Second, func() bool { return !lit() || watched && !runnerReal.flashing() }) {
		player.Fail(did, "it stayed lit, and was never cleared")
	}
	if !player.Within(min(player.Moment, runnerTwin.interval()*3/4), func() bool { return !lit() }) {
		player.Fail(did, "it stayed lit after `endFlash` had cleared it. Draw the game again before you wait for a key or a tick")
	}
	if took := player.Now() - start; took < 20*time.Millisecond {
		player.Fail(did, "it was lit for only "+took.String()+", which nobody can see")
	}
	if !player.Sees(time.Second, func(set player.Set) { drawWalls(set); drawBoard(set, runnerTwin.board) }) {
		player.Fail(did, "it was not cleared")
	}
}

func runnerSceneRow() {
	runnerStart(runnerAlmostFull)
	runnerClear()
	if player.Press("Left"); !player.Within(player.Moment, player.Changed) {
		player.Fail("I pressed Left after a row was cleared", "nothing moved")
	}
	player.Quit("Ctrl-C")
}
