package main

func TestEachPieceIsInTheMiddleOfTheBox(t *testing.T) {
	expectBox(t, 'T',
		"|    []    |",
		"|  [][][]  |")
	expectBox(t, 'O',
		"|   [][]   |",
		"|   [][]   |")
	expectBox(t, 'I',
		"|          |",
		"| [][][][] |")
	expectBox(t, 'J',
		"|  []      |",
		"|  [][][]  |")
	expectBox(t, 'L',
		"|      []  |",
		"|  [][][]  |")
	expectBox(t, 'S',
		"|    [][]  |",
		"|  [][]    |")
	expectBox(t, 'Z',
		"|  [][]    |",
		"|    [][]  |")
}

func TestAWiderBoxInAnotherPlace(t *testing.T) {
	s := screen{}
	drawLines(s.set, 3, 7, []string{
		"|                |",
		"|                |",
	})
	drawCentered(s.set, 'S', 4, 7, 16)

	expectText(t, s, 3, 7,
		"|       [][]     |",
		"|     [][]       |")
}

func TestTheNextPieceHasItsColor(t *testing.T) {
	for _, kind := range kinds {
		s := screen{}
		drawNext(s.set, kind)
		for _, cell := range s {
			if cell.Ch == '[' && cell.Fg != colors[kind]|solid {
				t.Fatalf("got the blocks of %c in another colour, want colors[kind]|solid", kind)
			}
		}
	}
}

// expectBox checks the NEXT box, given the two rows inside it.
func expectBox(t *testing.T, kind rune, upper, lower string) {
	t.Helper()
	s := screen{}
	drawNext(s.set, kind)
	for at := range s {
		if at[0] >= screenWidth {
			t.Fatalf("the %c is drawn far to the right of the box.\ncol counts columns of the screen, not cells.", kind)
		}
	}
	expectText(t, s, panelCol, 1, "+----------+", upper, lower, "+----------+")
}
