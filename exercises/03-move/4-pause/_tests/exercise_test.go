package main

func TestTicksDoNothingDuringAPause(t *testing.T) {
	checkKeys(t, "p tick p", `
		.@@.......   .@@.......
		.@@.......   .@@.......
		..........   ..........`)
}

func TestKeysDoNothingDuringAPause(t *testing.T) {
	for _, key := range []string{"left", "right", "down", "space"} {
		checkKeys(t, "p "+key+" p", `
			.@@.......   .@@.......
			.@@.......   .@@.......
			..........   ..........`)
	}
}

func TestTheGameGoesOnAfterAPause(t *testing.T) {
	for _, keys := range []string{"p p right tick", "p tick p right p left p tick"} {
		checkKeys(t, keys, `
			.@@.......   ..........
			.@@.......   ..@@......
			..........   ..@@......`)
	}
}

func TestTheScreenSaysPaused(t *testing.T) {
	s := screenInAPause("")

	expectOnScreen(t, s)
	expectWords(t, s, "PAUSED")
}

func TestThePauseHidesThePiece(t *testing.T) {
	// If the piece is hidden, its row makes no difference to the screen.
	if s := screenInAPause(""); s.String() != screenInAPause("tick tick").String() {
		t.Errorf("got this screen, want no piece in the well during a pause:\n%s", s)
	}
}

func TestAfterAPauseTheScreenIsAsItWas(t *testing.T) {
	g := newGame(7)
	before := screenOf(g).String()
	pressKeys(g, "p tick space p")

	if after := screenOf(g).String(); strings.Contains(after, "PAUSED") || after != before {
		t.Errorf("got this screen, want the same pieces as before the pause, and no PAUSED:\n%s", after)
	}
}

func TestANewGameIsNotPaused(t *testing.T) {
	pressKeys(newGame(1), "p")

	if s := screenOf(newGame(2)); strings.Contains(s.String(), "PAUSED") {
		t.Error("one game was paused, and now a new game is paused too: keep the pause in the game")
	}
}

// checkKeys is check for an O. It names the keys in a failure.
func checkKeys(t *testing.T, keys, pictures string) {
	t.Helper()
	t.Run(keys, func(t *testing.T) {
		t.Helper()
		check(t, newPiece('O'), keys, pictures)
	})
}

// screenInAPause presses keys in a new game, and draws it during a pause.
func screenInAPause(keys string) screen {
	g := newGame(7)
	pressKeys(g, keys+" p")
	s := screenOf(g)
	pressKeys(g, "p")
	return s
}

func TestPausedIsInTheWellOrUnderTheBox(t *testing.T) {
	s := screenInAPause("")
	places := append(s.text(2, 0, 2*boardWidth, boardHeight), s.text(wellCols, 5, screenWidth-wellCols, screenHeight-5)...)
	if !strings.Contains(strings.Join(places, "\n"), "PAUSED") {
		t.Errorf("got this screen, want PAUSED between the walls, or under the NEXT box:\n%s", s)
	}
}
