package main

func TestHalfTurnOfAJ(t *testing.T) {
	expectShape(t, halfTurn(clone(shapes['J'])),
		"...",
		"###",
		"..#")
}

func TestHalfTurnOfEveryShape(t *testing.T) {
	for _, kind := range kinds {
		for n := range 4 {
			before := rowsOfShape(turned(kind, n).shape)
			want := rowsOfShape(turned(kind, n+2).shape)
			got := rowsOfShape(halfTurn(clone(turned(kind, n).shape)))
			if !slices.Equal(got, want) {
				t.Fatalf("halfTurn of this %c:%s", kind, sideBySide(before, want, got))
			}
		}
	}
}

func TestHalfTurnLeavesTheOldShapeAlone(t *testing.T) {
	s := clone(shapes['J'])
	want := rowsOfShape(s)
	halfTurn(s)
	if got := rowsOfShape(s); !slices.Equal(got, want) {
		t.Errorf("halfTurn has changed the shape that it was given:%s", sideBySide(nil, want, got))
	}
}

func TestTheKeyV(t *testing.T) {
	tests := []struct {
		name     string
		piece    piece
		pictures string
	}{
		{"makes a half turn", newPiece('J'), `
			.@........   ..........
			.@@@......   .@@@......
			..........   ...@......`},
		{"starts from the shape that the piece has now", turned('L', 1), `
			..@.......   .@@.......
			..@.......   ..@.......
			..@@......   ..@.......`},
		{"needs no room for a quarter turn", turned('I', 3), `
			@.........   .@........
			@.........   .@........
			@.........   .@........
			@.........   .@........`},
		{"is refused at the floor", newPiece('T'), `
			..@.......   ..@.......
			.@@@......   .@@@......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, "v", test.pictures)
		})
	}
}

func TestAHalfTurnDoesNotGoIntoTheWall(t *testing.T) {
	g := setUp(t, turned('T', 1), `
		@.........
		@@........
		@.........`)
	if pressKeys(g, "v"); !g.board.fits(g.piece) {
		t.Errorf("after v, got a block in the left wall, want all four in the well:\n%s", screenOf(g))
	}
}

// rowsOfShape draws a shape, with # for a block.
func rowsOfShape(s shape) []string {
	rows := make([]string, len(s))
	for y, row := range s {
		for _, block := range row {
			rows[y] += map[int]string{0: ".", 1: "#"}[block]
		}
	}
	return rows
}
