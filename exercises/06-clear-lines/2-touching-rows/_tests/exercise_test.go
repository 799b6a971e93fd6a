package main

func TestTouchingRowsGoTogether(t *testing.T) {
	tests := []struct {
		name     string
		cleared  int
		pictures string
	}{
		{"two rows", 2, `
			.T........   ..........
			JJJJJJJJJJ   ..........
			LLLLLLLLLL   .T........`},
		{"four rows", 4, `
			.T........   ..........
			JJJJJJJJJJ   ..........
			LLLLLLLLLL   ..........
			SSSSSSSSSS   ..........
			ZZZZZZZZZZ   .T........
			OO........   OO........`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			cleared := g.board.clearLines()
			expect(t, g, test.pictures)
			if !t.Failed() && cleared != test.cleared {
				t.Errorf("the board is right, but clearLines returned %d, want %d", cleared, test.cleared)
			}
		})
	}
}

func TestATowerAtTheTopComesDown(t *testing.T) {
	g := newGame(1)
	for y := range boardHeight {
		g.board[y][0], g.board[y][boardWidth-1] = 'I', 'I'
	}
	g.board[0][0], g.board[0][boardWidth-1] = 'T', 'T'
	for x := range boardWidth {
		g.board[boardHeight-1][x] = '#'
	}
	before := pictureOf(g)[:3]
	want := []string{strings.Repeat(".", boardWidth), before[0], before[1]}

	g.board.clearLines()
	if got := pictureOf(g)[:3]; !slices.Equal(got, want) {
		t.Errorf("the top of the well, when the bottom row is cleared:%s", sideBySide(before, want, got))
	}
}

func TestOneFlashAndThenTheNextPiece(t *testing.T) {
	pictures := `
		@@........   ..........
		@@........   ..........
		..########   ..........
		..########   ..........`
	g := setUp(t, newPiece('O'), pictures)
	g.next = 'T'

	pressKeys(g, "space")
	g.endFlash()
	expect(t, g, pictures)
	if g.piece.kind != 'T' {
		t.Errorf("NEXT showed T, but the falling piece is %c", g.piece.kind)
	}
}
