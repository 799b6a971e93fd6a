package main

func TestClearLines(t *testing.T) {
	tests := []struct {
		name     string
		cleared  int
		pictures string
	}{
		{"one row", 1, `
			#.........   ..........
			##########   #.........`},
		{"one row between", 2, `
			T.........   ..........
			##########   ..........
			SS........   T.........
			##########   SS........`},
		{"two rows between", 2, `
			T.........   ..........
			##########   ..........
			SS........   T.........
			ZZZ.......   SS........
			##########   ZZZ.......
			LLLL......   LLLL......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures) // the O waits at the top
			cleared := g.board.clearLines()
			expect(t, g, test.pictures)
			if cleared != test.cleared {
				t.Errorf("got %d rows cleared, want %d", cleared, test.cleared)
			}
		})
	}
}
