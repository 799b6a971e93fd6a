package main

func TestTheWellIsInTheMiddle(t *testing.T) {
	expectMargins(t, wellCols+48, screenHeight+2, 24, 1)
	expectMargins(t, wellCols+46, screenHeight+4, 23, 2)
	expectMargins(t, wellCols+100, screenHeight+30, 50, 15)
}

func TestAnOddColumnGoesRightAndAnOddRowBelow(t *testing.T) {
	expectMargins(t, wellCols+47, screenHeight+2, 23, 1)
	expectMargins(t, wellCols+48, screenHeight+3, 24, 1)
	expectMargins(t, wellCols+48, screenHeight+1, 24, 0)
}

func TestANarrowWindowHasRoomForTheHelp(t *testing.T) {
	expectMargins(t, screenWidth+13, screenHeight, 13, 0)
	for free := range 23 {
		expectMargins(t, screenWidth+free, screenHeight+2, free, 1)
	}
}

// expectMargins checks the margins in a window of the given size.
func expectMargins(t *testing.T, cols, rows, wantLeft, wantTop int) {
	t.Helper()
	left, top := margins(cols, rows)
	if left != wantLeft || top != wantTop {
		t.Fatalf("\nin a %d x %d window, got the margins %d, %d, want %d, %d\ngot\n%swant\n%s",
			cols, rows, left, top, wantLeft, wantTop,
			topOfWindow(cols, left, top), topOfWindow(cols, wantLeft, wantTop))
	}
}

// topOfWindow draws the first rows of a window in which the well has these margins.
func topOfWindow(cols, left, top int) string {
	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, board{})

	picture := "+" + strings.Repeat("-", cols) + "+\n"
	for _, line := range s.text(-left, -top, cols, 4) {
		picture += "|" + line + "|\n"
	}
	return picture
}
