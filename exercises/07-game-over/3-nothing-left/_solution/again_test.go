package main

func TestANewGameKeepsNothing(t *testing.T) {
	g := newGame(4)
	loseGame(g)
	for y := range boardHeight {
		g.board[y][0] = 'I' // a tower from the floor to the top
	}
	pressKeys(g, "y")

	if g.state != playing {
		t.Errorf("got this screen, want a game in play:\n%s", screenOf(g))
	}
	if g.curtain != 0 {
		t.Errorf("got this screen, want an open curtain:\n%s", screenOf(g))
	}
	if g.board != (board{}) {
		t.Errorf("got this screen, want an empty well:\n%s", screenOf(g))
	}
}

func TestANewGameDealsAfresh(t *testing.T) {
	const games = 20
	samePiece, fromNext := 0, 0
	for seed := range uint64(games) {
		g := newGame(seed)
		loseGame(g)
		old := *g
		pressKeys(g, "y")

		if g.piece.kind == old.piece.kind {
			samePiece++
		}
		if g.piece.kind == old.next {
			fromNext++
		}
	}
	if samePiece == games {
		t.Error("every new game started with the piece that had no room")
	}
	if fromNext == games {
		t.Error("every new game started with the piece from the old NEXT box")
	}
}
