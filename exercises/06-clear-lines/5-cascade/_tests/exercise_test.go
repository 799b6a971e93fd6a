package main

func TestBlocksFallWhenTheFlashEnds(t *testing.T) {
	tests := []struct {
		name, pictures string
	}{
		{"into a hole", `
			.T........   ..........
			##########   ..........
			#.#.......   #T#.......`},
		{"all the way at both walls", `
			J........L   ..........
			##########   ..........
			.#........   .#........
			.#........   .#........
			.#........   J#.......L`},
		{"in the same order", `
			S#........   ..........
			.#........   .#........
			Z#........   .#........
			T#........   S#........
			##########   Z#........
			.#........   T#........`},
		{"below the cleared row too", `
			##########   ..........
			JJJ.......   ..J.......
			..J.......   JJJ.......`},
		{"after two rows with a gap between", `
			##########   ..........
			LL........   ..........
			##########   .L........
			.#........   L#........`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			g.endFlash()
			expect(t, g, test.pictures)
		})
	}
}

func TestABlockFallsFromTheTopRow(t *testing.T) {
	g := newGame(1)
	for y := range boardHeight {
		g.board[y][1] = 'I' // a tower, with a block that hangs at its top
	}
	g.board[0][0] = 'T'
	for x := range boardWidth {
		g.board[boardHeight-1][x] = '#'
	}
	before := pictureOf(g)
	want := slices.Clone(before)
	want[0], want[boardHeight-1] = strings.Repeat(".", boardWidth), before[0]

	g.endFlash()
	if got := pictureOf(g); !slices.Equal(got, want) {
		t.Errorf("the well, after the flash:%s", sideBySide(before, want, got))
	}
}

func TestAChainOfTwoFlashes(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		.S........
		.T......@@
		########@@
		#.########`)
	g.next = 'I'
	pressKeys(g, "space")

	g.endFlash()
	expectSettled(t, g, "after the first flash", `
		.S........   ..........
		.T......OO   ..........
		########OO   .S......OO
		#.########   #T########`)
	if !g.flashing() {
		t.Fatal("the bottom row is full again, so flashing must return true")
	}
	if g.next != 'I' || g.piece.kind == 'I' {
		t.Fatal("a row is full again, so the next piece must wait for the second flash")
	}

	g.endFlash()
	expectSettled(t, g, "after the second flash", `
		.S......OO   ..........
		#T########   .S......OO`)
	if g.flashing() || g.piece.kind != 'I' {
		t.Errorf("the chain is over, but got this screen, want the I from the NEXT box:\n%s", screenOf(g))
	}
}

func TestNothingFallsWithoutAClear(t *testing.T) {
	check(t, turned('T', 2), "space", `
		@@@.......   ..........
		.@........   TTT.......
		..........   .T........`)
}

// expectSettled checks the board alone, without the piece, and stops the test if it is wrong.
func expectSettled(t *testing.T, g *game, when, pictures string) {
	t.Helper()
	before, want := readPictures(t, pictures)
	if got := pictureOf(&game{board: g.board}); !slices.Equal(got, want) {
		top := firstUsedRow(before, want, got)
		t.Fatalf("the bottom of the well, %s:%s", when, sideBySide(before[top:], want[top:], got[top:]))
	}
}
