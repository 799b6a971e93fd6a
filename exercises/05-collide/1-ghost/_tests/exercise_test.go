package main

// In each case, the right picture shows the piece that ghost returns.
func TestWhereTheGhostIs(t *testing.T) {
	tests := []struct {
		name     string
		piece    piece
		pictures string
	}{
		{"on the floor", newPiece('J'), `
			@.........   ..........
			@@@.......   ..........
			..........   @.........
			..........   @@@.......`},
		{"a flat I reaches the floor too", newPiece('I'), `
			@@@@......   ..........
			..........   ..........
			..........   @@@@......`},
		{"hooked on a block", turned('J', 1), `
			@@........   ..........
			@.........   ..........
			@.........   @@........
			.#........   @#........
			.#........   @#........
			.#........   .#........`},
		{"on a roof and not under it", newPiece('O'), `
			.@@.......   ..........
			.@@.......   .@@.......
			..........   .@@.......
			##........   ##........
			#.........   #.........
			#.........   #.........`},
		{"under a roof if the piece is", newPiece('O'), `
			###.......   ###.......
			#@@.......   #.........
			#@@.......   #@@.......
			#.........   #@@.......`},
		{"where a landed piece is", newPiece('T'), `
			.@........   .@........
			@@@.......   @@@.......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, test.piece, test.pictures)
			before := pictureOf(g)
			ghost := g.ghost()
			if got := pictureOf(g); !slices.Equal(got, before) {
				top := firstUsedRow(before, got)
				t.Fatalf("ghost must only look, but it has changed the game:%s", sideBySide(nil, before[top:], got[top:]))
			}
			g.piece = ghost
			_, want := readPictures(t, test.pictures)
			if got := pictureOf(g); !slices.Equal(got, want) {
				top := firstUsedRow(before, want, got)
				t.Errorf("the falling piece, and then the piece that ghost returns:%s",
					sideBySide(before[top:], want[top:], got[top:]))
			}
		})
	}
}

func TestTheGhostOfANewPieceIsDrawn(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('J')
	g.piece.x = 0

	expectText(t, screenOf(g), 0, boardHeight-3,
		"## . . . .",
		"##:: . . .",
		"##:::::: .",
		"##########")
}

func TestThePieceCoversItsGhost(t *testing.T) {
	g := setUp(t, newPiece('S'), `
		.@@.......
		@@........
		..........`)

	expectText(t, screenOf(g), 0, boardHeight-3,
		"## .[][] .",
		"##[][]:: .",
		"##:::: . .",
		"##########")
}

func TestTheGhostHasTheColorOfThePiece(t *testing.T) {
	for _, kind := range kinds {
		g := newGame(1)
		g.piece = newPiece(kind)

		c := g.ghost().cells()[0]
		switch screenOf(g).at(2*(c.x+1), c.y).Fg {
		case colors[kind]:
		case colors[kind] | solid:
			t.Fatalf("the ghost of the %c is solid, so it looks like a real piece", kind)
		default:
			t.Fatalf("the ghost of the %c does not have the colour colors[%q]", kind, kind)
		}
	}
}
