package main

// These tests are for part 1. Those for part 2 are in lockdelay_test.go.
// Most use seed 7, which deals J, L, I, J and Z.

// expectTop checks the top of the well and the two boxes.
func expectTop(t *testing.T, g *game, when string, falling, next, held rune) {
	t.Helper()
	model := newGame(1)
	model.piece, model.next, model.held = newPiece(falling), next, held
	want := strings.Join(screenOf(model).text(0, 0, screenWidth, 5), "\n")
	got := strings.Join(screenOf(g).text(0, 0, screenWidth, 5), "\n")
	if got != want {
		t.Fatalf("%s, got this at the top of the screen:\n%s\nwant:\n%s", when, got, want)
	}
}

func TestTheFirstHold(t *testing.T) {
	g := newGame(7)
	pressKeys(g, "c")
	expectTop(t, g, "after c with a J", 'L', 'I', 'J')
}

func TestAHeldPieceComesBackAsNew(t *testing.T) {
	g := newGame(7)
	pressKeys(g, "down x left c space down right c")
	expectTop(t, g, "after a J is turned and held, an L dropped, and an I held", 'J', 'J', 'I')
}

func TestOnlyOneHoldForEachLock(t *testing.T) {
	g := newGame(7)
	pressKeys(g, "c c")
	expectTop(t, g, "after c twice with a J", 'L', 'I', 'J')

	pressKeys(g, "space c c")
	expectTop(t, g, "after c, Space, and c twice more", 'J', 'J', 'I')
}

func TestHoldWorksAgainAfterAClear(t *testing.T) {
	g := newGame(7)
	g.board[boardHeight-1] = [boardWidth]rune{'#', '#', '#', empty, empty, empty, '#', '#', '#', '#'}
	pressKeys(g, "c space")
	if g.flashing() {
		g.endFlash()
	}
	pressKeys(g, "c")
	expectTop(t, g, "after c, a piece that clears a row, and c again", 'J', 'J', 'I')
}

func TestAHeldPieceNeedsRoom(t *testing.T) {
	tests := []struct {
		name string
		held rune
	}{
		{"from NEXT", empty},
		{"from HOLD", 'I'},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(1)
			g.piece, g.next, g.held = newPiece('O'), 'I', test.held
			for y := 1; y < boardHeight; y++ {
				g.board[y][6] = '#' // a tower beside the O, where the I would be
			}
			pressKeys(g, "c")
			if g.state != closing {
				t.Errorf("the I has no room: got a game that goes on, want the state closing:\n%s", screenOf(g))
			}
		})
	}
}

func TestNoHoldAfterTheEnd(t *testing.T) {
	g := lostGame()
	pressKeys(g, "c")
	if g.held != empty {
		t.Errorf("the game is over, but c still holds a piece:\n%s", screenOf(g))
	}
}
