package main

func TestPushUp(t *testing.T) {
	tests := []struct {
		name     string
		gap      int
		pictures string
	}{
		{"an empty well and a gap in column 3", 3, `
			..........   ..........
			..........   ###.######`},
		{"the pile goes up", 3, `
			..........   .T........
			.T........   TTT.....OO
			TTT.....OO   ###.######`},
		{"the gap is empty under a block too", 0, `
			..........   IIII......
			IIII......   .#########`},
		{"the gap is at the right wall", boardWidth - 1, `
			..........   #.########
			#.########   #########.`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			ok := g.board.pushUp(test.gap)
			expect(t, g, test.pictures)
			if !t.Failed() && !ok {
				t.Error("the board is right, but pushUp must also return true")
			}
		})
	}
}

func TestABlockCanBePushedIntoTheTopRow(t *testing.T) {
	g := newGame(1)
	for y := 1; y < boardHeight; y++ {
		g.board[y][0] = 'I' // a tower that is one short of the top
	}
	before := pictureOf(g)[:3]
	want := []string{before[1], before[2], before[2]}

	ok := g.board.pushUp(0)
	if got := pictureOf(g)[:3]; !slices.Equal(got, want) {
		t.Fatalf("the top of the well:%s", sideBySide(before, want, got))
	}
	if !ok {
		t.Error("the top row was empty before the push, so pushUp must return true")
	}
}

func TestNoBlockIsPushedOutOfTheWell(t *testing.T) {
	for x := range boardWidth {
		g := newGame(1)
		for y := range boardHeight {
			g.board[y][x] = 'I'
		}
		want := pictureOf(g)

		ok := g.board.pushUp(0)
		if got := pictureOf(g); !slices.Equal(got, want) {
			t.Fatalf("the top row has a block, so the well must not change:%s", sideBySide(nil, want, got))
		}
		if ok {
			t.Fatal("the top row has a block, so pushUp must return false")
		}
	}
}
