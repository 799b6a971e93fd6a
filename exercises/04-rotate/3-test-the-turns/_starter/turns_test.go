package main

func TestTurns(t *testing.T) {
	tests := []struct {
		name           string
		piece          piece
		keys, pictures string
	}{
		{"an O looks the same", newPiece('O'), "x", `
			.@@.......   .@@.......
			.@@.......   .@@.......`},
		// TODO: add your cases here.
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, test.keys, test.pictures)
		})
	}
}
