package main

func TestATurnLeavesTheNextBoxAlone(t *testing.T) {
	for _, key := range []string{"x", "z"} {
		g := newGame(1)
		g.piece, g.next = newPiece('J'), 'J'
		want := screenOf(g).text(panelCol, 0, 12, 5)

		pressKeys(g, key)
		if got := screenOf(g).text(panelCol, 0, 12, 5); !slices.Equal(got, want) {
			t.Fatalf("pressing %s has changed the NEXT box:%s", key, sideBySide(nil, want, got))
		}
	}
}

func TestANewPieceIsNotTurned(t *testing.T) {
	g := newGame(1)
	g.piece, g.next = newPiece('L'), 'L'
	pressKeys(g, "x space")
	expectShape(t, g.piece.shape,
		"..#",
		"###",
		"...")
}

func TestARefusedTurnChangesNothing(t *testing.T) {
	for _, key := range []string{"x", "z"} {
		t.Run(key+" at the floor", func(t *testing.T) {
			check(t, newPiece('S'), key, `
				..@@......   ..@@......
				.@@.......   .@@.......`)
		})
	}
}
