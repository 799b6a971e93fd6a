package main

// fullEndlessGame returns an endless game in which a piece has just found no room.
func fullEndlessGame() *game {
	g := newGame(7)
	g.endless = true
	dropUntilFull(g)
	return g
}

// dropUntilFull presses Space until a new piece has no room.
func dropUntilFull(g *game) {
	for range boardHeight {
		if g.state == playing {
			pressKeys(g, "space")
		}
	}
}

func TestTheQuestionNeverComes(t *testing.T) {
	g := fullEndlessGame()
	for round := 1; round <= 3; round++ {
		for range 20 {
			g.tick()
			if g.state == asking {
				t.Fatalf("in endless mode, full well number %d ended the game:\n%s", round, screenOf(g))
			}
		}
		if g.state != playing {
			t.Fatalf("20 ticks after the well was full, got this screen, want the state playing:\n%s", screenOf(g))
		}
		dropUntilFull(g)
	}
}

func TestTheCurtainOpensOnAnEmptyWell(t *testing.T) {
	g := fullEndlessGame()
	waitForCurtain(g)
	for covered := boardHeight / 2; covered >= 2; covered-- { // the piece is behind the last two rows
		want := slices.Repeat([]string{strings.Repeat("#", wellCols)}, boardHeight)
		for row := covered; row < boardHeight-covered; row++ {
			want[row] = "##" + strings.Repeat(" .", boardWidth) + "##"
		}
		expectText(t, screenOf(g), 0, 0, want...)
		g.tick()
	}
}

func TestTheCurtainIsFastBothWays(t *testing.T) {
	g := fullEndlessGame()
	for ticks := range 20 {
		if got, want := g.interval(), 80*time.Millisecond; got != want {
			t.Fatalf("after %d ticks of the curtain, got a tick every %v, want %v", ticks, got, want)
		}
		g.tick()
	}
	if got, want := g.interval(), 900*time.Millisecond; got != want {
		t.Errorf("with the curtain open again, got a tick every %v, want %v", got, want)
	}
}

func TestPlayGoesOnWithTheSamePieces(t *testing.T) {
	tests := []struct{ name, keys string }{
		{"no keys", "tick"},
		{"keys during the curtain", "left x space y n tick"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := fullEndlessGame()
			want := newGame(1)
			want.piece, want.next = g.piece, g.next
			for range 20 {
				pressKeys(g, test.keys)
			}
			expectText(t, screenOf(g), 0, 0, screenOf(want).text(0, 0, panelCol+12, boardHeight)...)
		})
	}
}
