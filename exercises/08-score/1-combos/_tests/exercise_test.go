package main

// A comboPiece is one piece of a test: the rows that it clears, and the combo
// and the bonus that it should give.
type comboPiece struct {
	rows, combo, bonus int
}

// expectCombo plays upright I pieces, each on a new board. A piece starts on
// the floor, so it gets no points for a drop, and key locks it.
func expectCombo(t *testing.T, g *game, key string, pieces []comboPiece) {
	t.Helper()
	story := "piece   level   rows cleared   COMBO   bonus"
	for i, want := range pieces {
		g.board = board{}
		for y := boardHeight - want.rows; y < boardHeight; y++ {
			for x := 1; x < boardWidth; x++ {
				g.board[y][x] = '#'
			}
		}
		g.piece = turned('I', 1)
		g.piece.x, g.piece.y = -2, boardHeight-4

		score, level := g.score, g.level()
		pressKeys(g, key)
		if g.flashing() {
			g.endFlash()
		}
		bonus := g.score - score - []int{0, 100, 500, 1000, 2000}[want.rows]
		story += fmt.Sprintf("\n%5d %7d %14d %7d %7d", i+1, level, want.rows, g.combo, bonus)
		if g.combo != want.combo || bonus != want.bonus {
			t.Fatalf("for the last of these pieces, got COMBO %d and a bonus of %d, want %d and %d:\n%s   <",
				g.combo, bonus, want.combo, want.bonus, story)
		}
	}
}

func TestACombo(t *testing.T) {
	expectCombo(t, newGame(1), "space", []comboPiece{
		{rows: 1, combo: 1, bonus: 0},
		{rows: 2, combo: 2, bonus: 50},
		{rows: 1, combo: 3, bonus: 100},
		{rows: 4, combo: 4, bonus: 150},
		{rows: 1, combo: 5, bonus: 200},
	})
}

func TestAPieceThatClearsNothingEndsTheCombo(t *testing.T) {
	for _, key := range []string{"space", "down", "tick"} {
		t.Run("locked by "+key, func(t *testing.T) {
			expectCombo(t, newGame(1), key, []comboPiece{
				{rows: 3, combo: 1, bonus: 0},
				{rows: 1, combo: 2, bonus: 50},
				{rows: 0, combo: 0, bonus: 0},
				{rows: 1, combo: 1, bonus: 0},
				{rows: 1, combo: 2, bonus: 50},
			})
		})
	}
}

func TestTheBonusUsesTheLevelBeforeTheClear(t *testing.T) {
	g := newGame(1)
	g.lines = 28
	expectCombo(t, g, "space", []comboPiece{
		{rows: 1, combo: 1, bonus: 0},
		{rows: 2, combo: 2, bonus: 50 * 3},
		{rows: 1, combo: 3, bonus: 100 * 4},
	})
}

func TestTheComboIsDrawn(t *testing.T) {
	g := newGame(1)
	g.score, g.lines, g.combo = 9000, 67, 13

	if s := screenOf(g); !strings.Contains(s.String(), "13") {
		t.Errorf("got this screen, want a combo of 13 on it. Is another number drawn in the same row?\n%s", s)
	}
}
