package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nsf/termbox-go"
)

// expectFigures checks the three figures of the game.
func expectFigures(t *testing.T, g *game, score, lines, level int) {
	t.Helper()
	panel := func(score, lines, level int) []string {
		return strings.Split(fmt.Sprintf("score %5d\nlines %5d\nlevel %5d", score, lines, level), "\n")
	}
	got, want := panel(g.score, g.lines, g.level()), panel(score, lines, level)
	if !slices.Equal(got, want) {
		t.Errorf("the three numbers:%s", sideBySide(nil, want, got))
	}
}

func TestTheLevelFollowsTheLines(t *testing.T) {
	tests := []struct{ lines, level int }{{0, 1}, {9, 1}, {10, 2}, {19, 2}, {20, 3}, {115, 12}}
	var got, want []string
	for _, test := range tests {
		g := newGame(1)
		g.lines = test.lines
		got = append(got, fmt.Sprintf("%3d lines: level %d", test.lines, g.level()))
		want = append(want, fmt.Sprintf("%3d lines: level %d", test.lines, test.level))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the level:%s", sideBySide(nil, want, got))
	}

	g := newGame(1)
	g.lines = 25
	g.level()
	if g.lines != 25 {
		t.Errorf("level has changed g.lines from 25 to %d: it must only read g.lines", g.lines)
	}
}

// The words beside the figures are yours to choose.
func TestTheFiguresAreDrawn(t *testing.T) {
	g := newGame(1)
	g.score, g.lines = 12345, 67

	got := screenOf(g).text(panelCol, 6, 80, 3)
	for i, want := range []string{"12345", "67", "7"} {
		if strings.Contains(got[i], "%!") { // how Sprintf marks a mistake in its pattern
			t.Errorf("row %d of the panel:\ngot %q, want the number %s.\nThe pattern for a whole number is %%d, or %%6d.",
				6+i, strings.TrimSpace(got[i]), want)
		} else if strings.Contains(got[i], "{") && !strings.Contains(got[i], want) {
			t.Errorf("row %d of the panel:\ngot %q, want the number %s.\nGo does not fill in {...}: use fmt.Sprintf with %%d.",
				6+i, strings.TrimSpace(got[i]), want)
		} else if !regexp.MustCompile(`(^|\D)0*` + want + `\D`).MatchString(got[i]) {
			t.Errorf("row %d of the panel:\ngot %q, want the number %s in it", 6+i, strings.TrimSpace(got[i]), want)
		}
	}
}

func TestClearedRowsScore(t *testing.T) {
	for i, points := range []int{100, 500, 1000, 2000} {
		rows := i + 1
		t.Run(fmt.Sprint(rows, " at once"), func(t *testing.T) {
			picture := strings.Repeat("@.........\n", 4-rows) + strings.Repeat("@#########\n", rows)
			g := setUp(t, turned('I', 1), picture)
			g.lock()
			g.endFlash()
			expectFigures(t, g, points, rows, 1)
			if g.score == 0 || g.lines == 0 {
				t.Log("add linePoints[n] to g.score, and n to g.lines, where n is the result of clearLines. " +
					"If you call clearLines twice, the second call finds no full row, and returns 0")
			}
		})
	}
}

func TestClearedRowsAddToTheOldFigures(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@########
		@@########`)
	g.score, g.lines = 5000, 29

	g.lock()
	g.endFlash()
	expectFigures(t, g, 5500, 31, 4)
	if t.Failed() {
		return
	}

	t.Run("just before the game ends", func(t *testing.T) {
		g := lostGame()
		g.state, g.next = playing, 'O'
		g.board[0][boardWidth/2] = 'I' // the tower is still too high when a row has gone
		for x := range boardWidth {
			g.board[boardHeight-1][x] = 'I'
		}
		g.endFlash()
		expectFigures(t, g, 100, 1, 1)
	})
}

func TestHardDropScoresEachRow(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@........
		@@........
		..........
		..........
		..........`)
	g.score = 100
	g.hardDrop()
	expectFigures(t, g, 103, 0, 1)
	if t.Failed() {
		t.Log("the score was 100, and the piece falls 3 rows. Add 1 for each g.move that returns true, also in a condition")
		return
	}

	t.Run("the drop that ends the game", func(t *testing.T) {
		g := lostGame()
		g.state, g.next = playing, 'O'
		g.piece.x, g.piece.y = 0, boardHeight-5 // three rows above the floor
		g.hardDrop()
		expectFigures(t, g, 3, 0, 1)
	})
}

func TestSoftDropScoresARowOrLocks(t *testing.T) {
	tests := []struct {
		name     string
		points   int
		pictures string
	}{
		{"in the air", 1, `
			@@........   ..........
			@@........   @@........
			..........   @@........
			..........   ..........`},
		{"just above the floor", 1, `
			@@........   ..........
			@@........   @@........
			..........   @@........`},
		{"on the floor", 0, `
			@@........   OO........
			@@........   OO........`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			g.score = 100
			g.softDrop()
			expect(t, g, test.pictures)
			if !t.Failed() {
				expectFigures(t, g, 100+test.points, 0, 1)
			}
			if test.points == 0 && g.score > 100 {
				t.Error("the piece could not move, so it earns nothing. Add the point only if g.move returns true")
			}
		})
	}
	t.Run("into a full row", func(t *testing.T) {
		g := setUp(t, newPiece('O'), `
			@@........
			@@########`)
		g.next = 'T'
		g.softDrop()
		if g.piece.kind != 'O' {
			t.Error("got the next piece at once, want it only after the flash. Every piece must lock through g.lock.")
		}
	})
}

func TestDroppedRowsScore(t *testing.T) {
	tests := []struct {
		keys  string
		score int
	}{
		{"space", 3},
		{"tick space", 2}, // gravity scores nothing
		{"down", 1},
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
			if t.Failed() {
				t.Log("only Down and Space give points for falling, and a tick gives none")
			}
		})
	}
}

func TestAClearAddsToTheFigures(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		@@........
		@@........
		..########
		..########`)
	g.score, g.lines = 5000, 29

	pressKeys(g, "space")
	g.endFlash()
	expectFigures(t, g, 5000+2+500, 31, 4)
}

func TestFallIntervalShrinksToItsMinimum(t *testing.T) {
	tests := []struct{ level, ms int }{{1, 900}, {2, 800}, {5, 500}, {9, 100}, {10, 60}, {11, 60}, {116, 60}}
	var got, want []string
	for _, test := range tests {
		label := fmt.Sprintf("level %3d: ", test.level)
		got = append(got, label+fallInterval(test.level).String())
		want = append(want, label+fmt.Sprint(test.ms, "ms"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("fallInterval:%s", sideBySide(nil, want, got))
		if first := fallInterval(1); first == 60*time.Millisecond {
			t.Log("60ms is the shortest time, and not the longest. A longer time must stay as it is")
		} else if first == 0 {
			t.Log("a time.Duration is a whole number, so 0.9 becomes 0. If you count in seconds, count in milliseconds")
		} else if strings.Contains(strings.Join(got, " "), "ns") {
			t.Log("ns means nanoseconds: a number has no unit. Work out the whole number first, and multiply it by time.Millisecond last")
		}
		return
	}

	for level := 2; level <= 9; level++ {
		want := fallInterval(level-1) - 100*time.Millisecond
		if got := fallInterval(level); got != want {
			t.Fatalf("fallInterval(%d): got %v, want %v", level, got, want)
		}
	}
}

func TestTheGameSpeedsUp(t *testing.T) {
	tests := []struct {
		lines    int
		interval time.Duration
	}{
		{0, 900 * time.Millisecond},
		{9, 900 * time.Millisecond},
		{10, 800 * time.Millisecond},
		{89, 100 * time.Millisecond},
		{90, 60 * time.Millisecond},
		{1150, 60 * time.Millisecond},
	}
	for _, test := range tests {
		g := newGame(1)
		g.lines = test.lines
		if got := g.interval(); got != test.interval {
			t.Errorf("at level %d, got %v, want %v", g.level(), got, test.interval)
		}
	}
}

func TestANewGameStartsFromZero(t *testing.T) {
	g := lostGame()
	g.score, g.lines = 12345, 67
	waitForCurtain(g)
	pressKeys(g, "y")
	expectFigures(t, g, 0, 0, 1)
}

func TestTheFiguresStayAfterTheGame(t *testing.T) {
	g := newGame(1)
	g.score, g.lines = 12345, 67
	digits := func() int {
		n := 0
		g.draw(func(col, row int, ch rune, fg, bg termbox.Attribute) {
			if col >= panelCol && row >= 6 && row <= 8 && ch >= '0' && ch <= '9' {
				n++
			}
		})
		return n
	}
	during := digits()
	for _, over := range []state{closing, asking} {
		g.state = over
		if digits() < max(during, 1) {
			t.Fatal("when the game is over, a number is missing from the panel.\ndraw must call drawScore in every state")
		}
	}
}
