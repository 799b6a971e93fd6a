package main

import (
	"testing"
	"time"
)

func TestTheGameSpeedsUp(t *testing.T) {
	tests := []struct {
		lines, level int
		interval     time.Duration
	}{
		{0, 1, 900 * time.Millisecond},
		{9, 1, 900 * time.Millisecond},
		{10, 2, 800 * time.Millisecond},
		{89, 9, 100 * time.Millisecond},
		{90, 10, 60 * time.Millisecond},
		{1150, 116, 60 * time.Millisecond},
	}
	for _, test := range tests {
		g := newGame(1)
		g.lines = test.lines
		if g.level() != test.level || g.interval() != test.interval {
			t.Errorf("after %d lines, want level %d and %v, got level %d and %v",
				test.lines, test.level, test.interval, g.level(), g.interval())
		}
	}
}

// expectFigures checks the three figures of the game.
func expectFigures(t *testing.T, g *game, score, lines, level int) {
	t.Helper()
	if g.score != score || g.lines != lines || g.level() != level {
		t.Errorf("want score %d, lines %d, level %d; got score %d, lines %d, level %d",
			score, lines, level, g.score, g.lines, g.level())
	}
}

func TestDroppedRowsScore(t *testing.T) {
	tests := []struct {
		keys  string
		score int
	}{
		{"down", 1},
		{"space", 3},
		{"tick space", 2},          // gravity scores nothing
		{"down down down down", 3}, // the last Down only locks
		{"right x z", 0},
	}
	for _, test := range tests {
		t.Run(test.keys, func(t *testing.T) {
			g := setUp(t, newPiece('O'), `
				@@........
				@@........
				..........
				..........
				..........`)
			pressKeys(g, test.keys)
			expectFigures(t, g, test.score, 0, 1)
		})
	}
}

func TestClearedRowsScore(t *testing.T) {
	for rows, points := range map[int]int{1: 100, 2: 500, 3: 1000, 4: 2000} {
		g := newGame(1)
		for y := range rows {
			for x := range boardWidth {
				g.board[boardHeight-1-y][x] = '#'
			}
		}
		g.endFlash()
		expectFigures(t, g, points, rows, 1)
	}
}

func TestAClearAddsToTheFigures(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@........
		@@........
		..########
		..########`)
	g.score, g.lines = 1000, 29

	pressKeys(g, "space")
	g.endFlash()
	expectFigures(t, g, 1000+2+500, 31, 4)
}

func TestTheFiguresAreDrawn(t *testing.T) {
	g := newGame(1)
	g.score, g.lines = 12345, 67

	expectText(t, screenOf(g), panelCol, 5,
		"            ",
		"SCORE  12345",
		"LINES     67",
		"LEVEL      7",
		"            ")
}

func TestANewGameStartsFromZero(t *testing.T) {
	g := lostGame()
	g.score, g.lines = 12345, 67
	waitForCurtain(g)
	pressKeys(g, "y")
	expectFigures(t, g, 0, 0, 1)
}
