package main

func TestANewBoardHasWallsAndAFloor(t *testing.T) {
	want := slices.Repeat([]string{"#" + strings.Repeat(".", boardWidth) + "#"}, boardHeight)
	want = append(want, strings.Repeat("#", boardWidth+2))

	got := make([]string, boardHeight+1)
	for y, row := range newBoard() {
		for _, cell := range row {
			switch cell {
			case empty:
				got[y] += "."
			case wall:
				got[y] += "#"
			default:
				got[y] += "?"
			}
		}
	}
	// The bottom alone makes a shorter picture, so it goes first.
	for _, top := range []int{boardHeight - 3, 0} {
		if !slices.Equal(got[top:], want[top:]) {
			t.Fatalf("newBoard, from row %d (# is wall):%s", top, sideBySide(nil, want[top:], got[top:]))
		}
	}
}

func TestBlocksInTheBottomCorners(t *testing.T) {
	b := newBoard()
	b[boardHeight-1][1] = 'T'
	b[boardHeight-1][boardWidth] = 'I'

	expectText(t, screenOf(b), 0, boardHeight-2,
		"## ."+strings.Repeat(" .", boardWidth-2)+" .##  ",
		"##[]"+strings.Repeat(" .", boardWidth-2)+"[]##  ",
		"####"+strings.Repeat("##", boardWidth-2)+"####  ")
}

func TestTheWholeWellIsDrawn(t *testing.T) {
	s := screenOf(newBoard())

	row := "##" + strings.Repeat(" .", boardWidth) + "##  "
	expectText(t, s, 0, 0, slices.Repeat([]string{row}, boardHeight)...)
	expectOnScreen(t, s)
}

func TestAWallInTheMiddleAndAGapInTheSide(t *testing.T) {
	b := newBoard()
	b[1][3] = wall
	b[2][0] = empty

	expectText(t, screenOf(b), 0, 0,
		"## . . . .",
		"## . .## .",
		" . . . . .",
		"## . . . .")
}

func TestEachCellHasItsColor(t *testing.T) {
	b := newBoard()
	b[0][1] = 'T'
	s := screenOf(b)

	if s.at(1, 0).Fg != gray {
		t.Error("got a wall in another colour, want gray")
	}
	if s.at(3, 0).Fg != solid {
		t.Error("got a block in another colour, want solid")
	}
	if s.at(5, 0).Fg != plain {
		t.Error("got an empty cell in another colour, want plain")
	}
}

// screenOf draws b on a new screen.
func screenOf(b board) screen {
	s := screen{}
	drawBoard(s.set, b)
	return s
}
