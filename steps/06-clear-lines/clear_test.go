package main

import (
	"testing"
	"time"
)

func TestClearLines(t *testing.T) {
	tests := []struct {
		name     string
		cleared  int
		pictures string
	}{
		{"one row", 1, `
			.T........   ..........
			TTT.....OO   .T........
			##########   TTT.....OO`},
		{"three rows that touch", 3, `
			S.........   ..........
			##########   ..........
			##########   ..........
			##########   S.........`},
		{"two rows with a gap between", 2, `
			..T.......   ..........
			##########   ..........
			OO.#####.Z   ..T.......
			##########   OO.#####.Z`},
		{"blocks do not fall into holes", 1, `
			.J........   ..........
			##########   .J........
			#.########   #.########`},
		{"a gap at either wall is a gap", 0, `
			.#########   .#########
			#########.   #########.`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			cleared := g.board.clearLines()
			expect(t, g, test.pictures)
			if cleared != test.cleared {
				t.Errorf("want %d rows cleared, got %d", test.cleared, cleared)
			}
		})
	}
}

func TestTheTopRowComesDownAndLeavesNoCopy(t *testing.T) {
	var b board
	b[0][0] = 'T'
	for x := range boardWidth {
		b[boardHeight-1][x] = '#'
	}
	b.clearLines()

	s := screen{}
	drawBoard(s.set, b)
	expectText(t, s, 2, 0,
		" . .",
		"[] .",
		" . .")
}

func TestTheTopRowCanBeCleared(t *testing.T) {
	g := newGame(1)
	for x := range boardWidth {
		g.board[0][x] = '#'
	}
	if !g.flashing() {
		t.Error("a full top row must flash")
	}
	g.endFlash()
	if g.board != (board{}) {
		t.Errorf("want an empty board, got:\n%s", screenOf(g))
	}
}

func TestFullRowsFlashAndThenVanish(t *testing.T) {
	pictures := `
		@@........   ..........
		@@........   ..........
		..#.......   ..........
		..########   OO#.......`
	g := setUp(t, newPiece('O'), pictures)
	g.next = 'T'

	pressKeys(g, "space")
	if !g.flashing() || g.piece.kind != 'O' {
		t.Fatalf("want a flash, and no new piece yet, got:\n%s", screenOf(g))
	}
	expectText(t, screenOf(g), 0, boardHeight-2,
		"##[][][] .",
		"##========",
		"##########")
	expectText(t, screenOf(g), 2*(boardWidth-1), boardHeight-1, "====##")

	g.endFlash()
	expect(t, g, pictures)
	if g.flashing() || g.piece.kind != 'T' {
		t.Errorf("want the flash to be over, and a T, got:\n%s", screenOf(g))
	}
}

func TestTheFlashIsShort(t *testing.T) {
	if want := 200 * time.Millisecond; flashTime != want {
		t.Errorf("want a flash of %v, got %v", want, flashTime)
	}
}
