package main

func TestTheWellHasAFloor(t *testing.T) {
	expectText(t, wellOf(board{}), 0, boardHeight-1,
		"##"+strings.Repeat(" .", boardWidth)+"##",
		"##"+strings.Repeat("##", boardWidth)+"##")
}

func TestBlocksLieOnTheFloor(t *testing.T) {
	expectText(t, wellOf(boardWithBlocks()), 0, boardHeight-3,
		"## . . . .",
		"## . .[] .",
		"##[][][] .",
		"##########")
}

func TestNothingIsDrawnOutsideTheWell(t *testing.T) {
	s := wellOf(boardWithBlocks())
	for at := range s {
		if at[0] < 0 || at[0] >= wellCols || at[1] < 0 || at[1] > boardHeight {
			t.Fatalf("something is drawn outside the well:\n%s", s)
		}
	}
}

// boardWithBlocks returns the board that the task shows.
func boardWithBlocks() board {
	var b board
	b[boardHeight-2][2] = 'L'
	for x := range 3 {
		b[boardHeight-1][x] = 'L'
	}
	return b
}

// wellOf draws the walls and b on a new screen.
func wellOf(b board) screen {
	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, b)
	return s
}
