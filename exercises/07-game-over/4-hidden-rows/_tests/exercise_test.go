package main

// gameWithTower returns a game with a new O, and a tower of blocks in column x.
func gameWithTower(x, height int) *game {
	g := newGame(1)
	g.next = 'O'
	g.spawn()
	for y := max(boardHeight-height, 0); y < boardHeight; y++ {
		g.board[y][x] = '#'
	}
	return g
}

// expectEnd checks whether the game is over.
func expectEnd(t *testing.T, g *game, when string, over bool) {
	t.Helper()
	if over && g.state != closing {
		t.Errorf("%s, a block is in the hidden rows, but the game goes on:\n%s", when, screenOf(g))
	}
	if !over && g.state != playing {
		t.Errorf("%s, the hidden rows should be empty, but the game is over:\n%s", when, screenOf(g))
	}
}

func TestAPieceSlidesIntoView(t *testing.T) {
	g := gameWithTower(0, 0)
	for range 3 {
		if top := strings.Join(screenOf(g).text(0, 0, wellCols, 4), "\n"); strings.Contains(top, "[]") {
			t.Fatalf("a new piece should be hidden until its third tick, but the top of the well shows:\n%s", top)
		}
		g.tick()
	}
	expectText(t, screenOf(g), 0, 0,
		"## . . . .[][] . . . .##",
		"## . . . . . . . . . .##")
}

func TestTheWellStillShowsTwentyRows(t *testing.T) {
	if boardHeight != 24 || screenHeight != 21 {
		t.Fatalf("got boardHeight %d and screenHeight %d, want 24 and 21", boardHeight, screenHeight)
	}
	g := gameWithTower(0, 0)
	expectOnScreen(t, screenOf(g))
	pressKeys(g, "space")
	expectText(t, screenOf(g), 0, 17,
		"## . . . . . . . . . .##",
		"## . . . .[][] . . . .##",
		"## . . . .[][] . . . .##",
		"########################")
}

func TestABlockInTheHiddenRowsEndsTheGame(t *testing.T) {
	tests := []struct {
		name      string
		x, height int
		keys      string
		over      bool
	}{
		{"level with the top", 4, 18, "space", false},
		{"half above the top", 4, 19, "space", true},
		{"all above the top", 4, 20, "space", true},
		{"at the left wall", 0, 19, "left left left left space", true},
		{"at the right wall", 9, 19, "right right right right space", true},
		{"locked by gravity", 4, 20, "tick tick tick", true},
		{"steered past the tower", 4, 20, "left left space", false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := gameWithTower(test.x, test.height)
			pressKeys(g, test.keys)
			expectEnd(t, g, fmt.Sprintf("after %q with an O and a tower %d high", test.keys, test.height), test.over)
		})
	}
}

func TestAClearCanSaveYou(t *testing.T) {
	tests := []struct {
		name  string
		piece piece
		over  bool
	}{
		{"an O comes down into the well", newPiece('O'), false},
		{"an upright L is still too tall", turned('L', 1), true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := gameWithTower(4, 19)
			g.board[4] = [boardWidth]rune{'#', '#', '#', '#', empty, empty, '#', '#', '#', '#'}
			g.piece = test.piece
			pressKeys(g, "space")
			expectText(t, screenOf(g), 0, 0, "##====================##")

			g.endFlash()
			expectEnd(t, g, "after the top row of the well is cleared", test.over)
		})
	}
}

func TestTheCurtainCoversWhatYouSee(t *testing.T) {
	g := lostGame()
	for covered := 1; covered < 10; covered++ {
		g.tick()
		want := slices.Repeat([]string{"########"}, 21)
		for row := covered; row < 20-covered; row++ {
			want[row] = "## . . ."
		}
		expectText(t, screenOf(g), 0, 0, want...)
		if t.Failed() {
			t.Fatalf("that is after tick %d of the curtain", covered)
		}
		expectState(t, g, closing)
	}

	g.tick()
	expectState(t, g, asking)
	expectOnScreen(t, screenOf(g))

	// The words of the question are yours to choose.
	sign := screen{}
	drawQuestion(sign.set)
	top, bottom := screenHeight, 0
	for at := range sign {
		top, bottom = min(top, at[1]), max(bottom, at[1])
	}
	if s := screenOf(g); !s.shows(sign) || top != (20-(bottom-top+1))/2 {
		t.Errorf("got this screen, want the question half-way down the well:\n%s", s)
	}
}
