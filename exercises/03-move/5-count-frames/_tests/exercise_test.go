package main

func TestARowFallsEvery18Frames(t *testing.T) {
	g := newGame(7)
	for frames := 1; frames <= 54; frames++ {
		g.frame()
		expectRow(t, g, frames/18, fmt.Sprintf("after frame %d", frames))
	}
}

func TestEachGameHasItsOwnCount(t *testing.T) {
	runFrames(newGame(7), 9)

	g := newGame(7)
	runFrames(g, 17)
	expectRow(t, g, 0, "after 9 frames of another game, and 17 of this one")
}

func TestAFastRowFallsEvery2Frames(t *testing.T) {
	g := newGame(7)
	pressKeys(g, "f")
	for frames := 1; frames <= 6; frames++ {
		g.frame()
		expectRow(t, g, frames/2, fmt.Sprintf("after f and frame %d", frames))
	}
}

func TestTheIntervalDropsBelowTheCount(t *testing.T) {
	g := newGame(7)
	runFrames(g, 10)
	pressKeys(g, "f")
	for i, y := range []int{1, 1, 2, 2, 3} {
		g.frame()
		expectRow(t, g, y, fmt.Sprintf("after 10 frames, f and %d more", i+1))
	}
}

func TestKeysDoNotChangeTheCount(t *testing.T) {
	for _, keys := range []string{"left", "right", "down", "space", "f f"} {
		g := newGame(7)
		runFrames(g, 10)
		pressKeys(g, keys)
		y := g.piece.y
		runFrames(g, 7)
		expectRow(t, g, y, "after 10 frames, "+keys+" and 7 more")
		g.frame()
		expectRow(t, g, y+1, "after 10 frames, "+keys+" and 8 more")
	}
}

func TestAfter18FramesOnTheFloorTheNextPieceComes(t *testing.T) {
	pictures := `
		.@@.......   ..........
		.@@.......   ..........`
	g := setUp(t, newPiece('O'), pictures)
	runFrames(g, 18)
	expect(t, g, pictures)
}

// runFrames lets n frames pass.
func runFrames(g *game, n int) {
	for range n {
		g.frame()
	}
}

// expectRow checks that the falling piece is y rows from the top.
func expectRow(t *testing.T, g *game, y int, when string) {
	t.Helper()
	if g.piece.y == y {
		return
	}
	right := *g
	right.piece.y = y
	rows := max(y, g.piece.y) + 3
	want, got := screenOf(&right).text(0, 0, wellCols, rows), screenOf(g).text(0, 0, wellCols, rows)
	t.Fatalf("the top of the well %s:%s", when, sideBySide(nil, want, got))
}
