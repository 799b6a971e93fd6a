package main

// expectPiecePoints stands a piece upright on the floor, with blocks round it
// so that it fills some rows. It locks the piece with key, and checks the score.
func expectPiecePoints(t *testing.T, kind rune, rows int, key string, want int) {
	t.Helper()
	g := newGame(1)
	g.piece = turned(kind, 1)
	g.piece.y = boardHeight - len(g.piece.shape)
	for y := boardHeight - rows; y < boardHeight; y++ {
		for x := range boardWidth {
			if !slices.Contains(g.piece.cells(), point{x, y}) {
				g.board[y][x] = '#'
			}
		}
	}
	picture := strings.Join(pictureOf(g)[boardHeight-5:], "\n")

	g.score = 1000
	pressKeys(g, key)
	if g.flashing() {
		g.endFlash()
	}
	if got := g.score - 1000; got != want || g.lines != rows {
		t.Fatalf("this %c is locked by %q: got %d points and LINES %d, want %d points and LINES %d\n%s",
			kind, key, got, g.lines, want, rows, picture)
	}
}

func TestEachPieceScoresItsNumber(t *testing.T) {
	for _, key := range []string{"space", "down", "tick"} {
		for i, kind := range "IJLOSTZ" {
			expectPiecePoints(t, kind, 0, key, 15*(i+1))
		}
	}
}

func TestOneRowAddsNothing(t *testing.T) {
	for i, kind := range "IJLOSTZ" {
		expectPiecePoints(t, kind, 1, "space", 15*(i+1))
	}
}

func TestMoreRowsScoreInsteadOfThePiece(t *testing.T) {
	expectPiecePoints(t, 'O', 2, "space", 500)
	expectPiecePoints(t, 'Z', 2, "tick", 500)
	expectPiecePoints(t, 'L', 3, "down", 1000)
	expectPiecePoints(t, 'I', 4, "space", 2000)
}

func TestDropsStillScore(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('O')
	pressKeys(g, "tick down space")
	if want := 1 + 16 + 60; g.score != want {
		t.Errorf("an O goes down 1 row by Down and 16 by Space: got %d points, want 1 + 16 + 60 = %d", g.score, want)
	}
}

func TestTheLevelFollowsTheScore(t *testing.T) {
	tests := []struct {
		score, lines, level int
		interval            time.Duration
	}{
		{0, 0, 1, 900 * time.Millisecond},
		{1999, 25, 1, 900 * time.Millisecond},
		{2000, 4, 2, 800 * time.Millisecond},
		{17999, 40, 9, 100 * time.Millisecond},
		{18000, 40, 10, 60 * time.Millisecond},
		{230000, 500, 116, 60 * time.Millisecond},
	}
	for _, test := range tests {
		g := newGame(1)
		g.score, g.lines = test.score, test.lines
		expectFigures(t, g, test.score, test.lines, test.level)
		expectWords(t, screenOf(g), fmt.Sprint(test.score), fmt.Sprint(test.lines), fmt.Sprint(test.level))
		if g.interval() != test.interval {
			t.Errorf("with %d points, got a tick every %v, want %v", test.score, g.interval(), test.interval)
		}
	}
}
