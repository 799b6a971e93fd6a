package main

func TestClearLines(t *testing.T) {
	tests := []struct {
		name     string
		pictures string
	}{
		{"one row", `
			#.........   ..........
			##########   #.........`},
		// TODO: add your cases here.
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures) // the O waits at the top
			g.board.clearLines()
			expect(t, g, test.pictures)
		})
	}
}
