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
	if took, changed := player.NextChange(2 * time.Second); !changed {
		player.Fail(did, "it stayed lit, and was never cleared")
	} else if took < 20*time.Millisecond {
		player.Fail(did, "it was lit for only "+took.String()+", which nobody can see")
	}
	runnerTwin.endFlash()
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
