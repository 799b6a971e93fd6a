package main

func TestThePieceInTheBoxComesNext(t *testing.T) {
	g := newGame(7)
	for range 20 {
		before := screenOf(g)
		g.press(termbox.Event{Key: termbox.KeySpace})

		honest := screen{}
		drawNext(honest.set, g.piece.kind)
		if !slices.Equal(before.text(panelCol, 0, 12, 5), honest.text(panelCol, 0, 12, 5)) {
			t.Fatalf("the piece that came is not the one that NEXT showed.\nbefore Space\n%s\nafter Space\n%s",
				topOf(before), topOf(screenOf(g)))
		}
	}
}

// topOf returns the rows of the screen that hold a new piece and the NEXT box.
func topOf(s screen) string {
	return strings.Join(s.text(0, 0, panelCol+12, 5), "\n")
}
