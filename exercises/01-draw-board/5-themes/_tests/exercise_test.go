package main

func TestTheWellIsDrawnWithTheThemeThatItIsGiven(t *testing.T) {
	s := wellOf(theme{emptyTile: " e", blockTile: "BB", wallTile: "WW"})

	expectText(t, s, 0, boardHeight-2,
		"WW e e"+strings.Repeat(" e", boardWidth-2)+"WW",
		"WW eBB"+strings.Repeat(" e", boardWidth-2)+"WW",
		"WWWWWW"+strings.Repeat("WW", boardWidth-2)+"WW")
	expectOnScreen(t, s)

}

func TestTheFirstTwoThemes(t *testing.T) {
	if len(themes) < 2 {
		t.Fatalf("got a list of %d, want at least 2 themes", len(themes))
	}
	expectText(t, wellOf(themes[0]), 0, boardHeight-1,
		"## .[] .",
		"########")
	expectText(t, wellOf(themes[1]), 0, boardHeight-1,
		"XX -() -",
		"XXXXXXXX")
}

func TestAfterTheLastThemeComesTheFirst(t *testing.T) {
	yours := themes
	defer func() { themes = yours }()

	for _, wants := range [][]int{{1, 0}, {1, 2, 0}, {1, 2, 3, 4, 0}, {0}} {
		themes = make([]theme, len(wants))
		for current, want := range wants {
			if got := nextTheme(current); got != want {
				t.Fatalf("when len(themes) is %d, nextTheme(%d): got %d, want %d", len(themes), current, got, want)
			}
		}
	}
}

// wellOf draws a well with one block on a new screen.
func wellOf(tiles theme) screen {
	var b board
	b[boardHeight-1][1] = 'T'

	s := screen{}
	drawWalls(s.set, tiles)
	drawBoard(s.set, b, tiles)
	return s
}
