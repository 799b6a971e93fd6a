package main

func TestEraseEmptiesOnlyTheCellsOfThePiece(t *testing.T) {
	pictures := `
		#@T.......   #.T.......
		@@@.......   ..........
		TTT.......   TTT.......`
	g := setUp(t, newPiece('T'), pictures)
	g.board.erase(g.piece)
	expect(t, g, pictures)
}

func TestAPaintedPiece(t *testing.T) {
	tests := []struct {
		name, keys, pictures string
	}{
		{"moves right and leaves no trail", "right", `
			@.........   .@........
			@@@.......   .@@@......`},
		{"falls", "tick", `
			@.........   ..........
			@@@.......   @.........
			..........   @@@.......`},
		{"turns", "x", `
			@.........   .@@.......
			@@@.......   .@........
			..........   .@........`},
		{"is still there after the wall stops it", "left", `
			@.........   @.........
			@@@.......   @@@.......`},
		{"is stopped on its right by a block of its own kind", "right", `
			@.........   @.........
			@@@J......   @@@J......`},
		{"stays in the board after a drop", "space", `
			@.........   ..........
			@@@.......   J.........
			..........   JJJ.......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, newPiece('J'), test.keys, test.pictures)
		})
	}
}

func TestANewPieceMovesOnTheScreen(t *testing.T) {
	g := newGame(7) // starts with a J
	pressKeys(g, "down"+strings.Repeat(" left", boardWidth))
	expectText(t, screenOf(g), 0, 0,
		"## . . . . . . .",
		"##[] . . . . . .",
		"##[][][] . . . .",
		"## . . . . . . .")
}
