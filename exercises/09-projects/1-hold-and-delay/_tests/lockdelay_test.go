package main

// waitFor lets ms milliseconds pass, as the loop would.
func waitFor(g *game, ms int) {
	for range ms / 20 {
		g.frame()
		if g.flashing() {
			g.endFlash()
		}
	}
}

// landedGame returns a game with an O that has just come down to the floor.
func landedGame() *game {
	g := newGame(1)
	g.piece = newPiece('O')
	pressKeys(g, strings.Repeat("down ", boardHeight-2))
	return g
}

// wellBottom draws the last six rows. The falling piece is @.
func wellBottom(g *game) string {
	return strings.Join(pictureOf(g)[boardHeight-6:], "\n")
}

// expectLockIn checks that the piece locks after ms, give or take a frame.
// The story says what has happened so far.
func expectLockIn(t *testing.T, g *game, ms int, story string) {
	t.Helper()
	before := g.board
	if strings.Contains(wellBottom(g), "O") {
		t.Fatalf("%s: got an O that has locked already, want it free for %d ms more:\n%s", story, ms, wellBottom(g))
	}
	waited := 0
	for g.board == before && waited < 3000 {
		waitFor(g, 20)
		waited += 20
	}
	if g.board == before {
		t.Fatalf("%s: got no lock in %d ms, want one after %d ms:\n%s", story, waited, ms, wellBottom(g))
	}
	if waited < ms-20 || waited > ms+20 {
		t.Fatalf("%s: got a lock after %d ms, want it after %d ms:\n%s", story, waited, ms, wellBottom(g))
	}
}

// useRestarts moves the piece n times, left and right in turn, 100 ms apart.
func useRestarts(g *game, n int) {
	for i := range n {
		waitFor(g, 100)
		pressKeys(g, []string{"left", "right"}[i%2])
	}
}

func TestTheDelayIsTheSameAtEveryLevel(t *testing.T) {
	for _, level := range []int{1, 6, 10} {
		g := landedGame()
		g.lines = 10 * (level - 1)
		expectLockIn(t, g, 500, fmt.Sprintf("an O lands at level %d", level))
	}
}

func TestDownDoesNotLockAndWinsNoTime(t *testing.T) {
	g := landedGame()
	waitFor(g, 300)
	pressKeys(g, "down down")
	expectLockIn(t, g, 200, "an O rests for 300 ms, and Down is pressed")
}

func TestAMoveOrATurnRestartsTheDelay(t *testing.T) {
	for _, key := range []string{"left", "right", "x", "z"} {
		g := setUp(t, turned('S', 1), `
			....@.....
			....@@....
			.....@....`)
		if key == "z" { // a turn after which it still rests
			g.piece.shape = turned('S', 3).shape
		}
		waitFor(g, 300)
		pressKeys(g, key)
		expectLockIn(t, g, 500, "an S rests for 300 ms, and "+key+" is pressed")
	}
}

func TestARefusedKeyIsNoRestart(t *testing.T) {
	g := setUp(t, turned('I', 1), `
		@#........
		@#........
		@#........
		@#........`)
	waitFor(g, 300)
	pressKeys(g, "left right x z")
	expectLockIn(t, g, 200, "an I rests for 300 ms, and four keys are refused")
}

func TestAPieceGetsFifteenRestarts(t *testing.T) {
	g := landedGame()
	useRestarts(g, 15)
	expectLockIn(t, g, 500, "a resting O has just made move 15")

	g = landedGame()
	useRestarts(g, 16)
	if g.piece.x != newPiece('O').x {
		t.Fatalf("after 8 times Left and Right, got this, want the O back in the middle:\n%s", wellBottom(g))
	}
	expectLockIn(t, g, 400, "a resting O makes move 16, 100 ms after move 15")
}

func TestMovesInTheAirAreFree(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('O')
	pressKeys(g, strings.Repeat("left right down ", boardHeight-2))
	useRestarts(g, 15)
	expectLockIn(t, g, 500, "an O moves a lot in the air, and then 15 times on the floor")
}

func TestAPieceNeverLocksInTheAir(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		....@@....
		....@@....
		...##.....
		...##.....
		...##.....`)
	useRestarts(g, 16)
	waitFor(g, 300)
	pressKeys(g, "right")
	for range 200 {
		if g.piece.y == boardHeight-2 {
			break
		}
		if waitFor(g, 20); strings.Contains(wellBottom(g), "O") {
			t.Fatalf("an O moved off the edge of a pile, and locked before it had rested again:\n%s", wellBottom(g))
		}
	}
	waitFor(g, 100)
	pressKeys(g, "right")
	expectLockIn(t, g, 400, "an O with no restarts left falls off a ledge, rests for 100 ms, and moves")
}

func TestEveryPieceStartsAfresh(t *testing.T) {
	for _, key := range []string{"space", "c"} {
		g := landedGame()
		g.next, g.held = 'O', 'O'
		useRestarts(g, 15)
		waitFor(g, 300)
		pressKeys(g, key)

		// The new O is put on the floor, since going down would renew its delay.
		g.board, g.piece.y = board{}, boardHeight-2
		waitFor(g, 200)
		useRestarts(g, 15)
		expectLockIn(t, g, 500, "an O uses all its restarts, "+key+" brings another, and that moves 15 times")
	}
}

func TestHoldWorksAgainAfterTheDelay(t *testing.T) {
	g := newGame(7)
	pressKeys(g, "c "+strings.Repeat("down ", boardHeight-2))
	expectLockIn(t, g, 500, "an L lands")
	pressKeys(g, "c")
	expectTop(t, g, "after c, a lock by the delay, and c again", 'J', 'J', 'I')
}

func TestNothingLocksAfterTheEnd(t *testing.T) {
	g := lostGame()
	before := g.board
	waitFor(g, 2000)
	if g.board != before {
		t.Fatal("the game was over, but the piece that had no room locked behind the curtain")
	}
	if g.state != asking {
		t.Errorf("2 seconds after the end, got this screen, want the question:\n%s", screenOf(g))
	}
}

func TestATurnUsesUpARestart(t *testing.T) {
	g := landedGame()
	for range 16 {
		waitFor(g, 100)
		pressKeys(g, "x")
	}
	expectLockIn(t, g, 400, "a resting O makes turn 16, 100 ms after turn 15")
}

func TestTurnsInTheAirAreFree(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('O')
	pressKeys(g, strings.Repeat("x down ", boardHeight-2))
	useRestarts(g, 15)
	expectLockIn(t, g, 500, "an O turns a lot in the air, and then moves 15 times on the floor")
}
