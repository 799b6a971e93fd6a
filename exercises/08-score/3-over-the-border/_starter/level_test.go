package main

// clearRows drops an upright I into a gap, so that it clears n rows, 1 to 4.
func clearRows(g *game, n int) {
	g.board = board{}
	for y := boardHeight - n; y < boardHeight; y++ {
		for x := 1; x < boardWidth; x++ {
			g.board[y][x] = '#'
		}
	}
	g.piece = turned('I', 1)
	g.piece.x = -2 // its blocks are in column 2 of its matrix
	pressKeys(g, "space")
	g.endFlash()
}

func TestAClearCanGainALevel(t *testing.T) {
	tests := []struct {
		name         string
		before, rows int // the lines so far, and the rows that are cleared
		level        int
	}{
		{"far from a border", 3, 2, 1},
		// TODO: add cases, and test the other two rules.
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(1)
			g.lines = test.before
			clearRows(g, test.rows)
			if g.level() != test.level {
				t.Errorf("got level %d, want %d", g.level(), test.level)
			}
		})
	}
}
