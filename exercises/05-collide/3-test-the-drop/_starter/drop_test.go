package main

func TestHardDrop(t *testing.T) {
	tests := []struct {
		name     string
		piece    piece
		pictures string
	}{
		{"reaches the floor", newPiece('O'), `
			@@........   ..........
			@@........   ..........
			..........   OO........
			..........   OO........`},
		// TODO: add your cases here.
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, "space", test.pictures)
		})
	}
}
