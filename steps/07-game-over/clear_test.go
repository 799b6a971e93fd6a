package main

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFlashingOnlyLooks(t *testing.T) {
	pictures := `
		.T........   .T........
		##########   ##########`
	g := setUp(t, newPiece('O'), pictures)
	g.flashing()
	expect(t, g, pictures)
	if t.Failed() {
		t.Log("flashing has changed the board: it must only look for a full row")
	}
}

func TestOnlyAFullRowLightsUp(t *testing.T) {
	var got, want []string
	for _, picture := range []string{`
		@@........
		@@########`, `
		.@@.......
		.@@#######`, `
		@@........
		@@.#######`, `
		@@........
		@@#######.`,
	} {
		g := setUp(t, newPiece('O'), picture)
		row := strings.ReplaceAll(pictureOf(g)[boardHeight-1], "@", "#")
		pressKeys(g, "space")

		well := screenOf(g).text(2, 0, 2*boardWidth, boardHeight)
		lit := slices.Contains(well, strings.Repeat("==", boardWidth))
		word := map[bool]string{true: " full    ", false: " not full"}
		got = append(got, row+word[lit])
		want = append(want, row+word[!strings.Contains(row, ".")])
	}
	if !slices.Equal(got, want) {
		t.Errorf("four different bottom rows:%s", sideBySide(nil, want, got))
	}
}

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
				t.Errorf("got %d rows cleared, want %d", cleared, test.cleared)
			}
		})
	}
}

func TestTheTopRowComesDownAndLeavesNoCopy(t *testing.T) {
	var b board
	for y := range boardHeight {
		b[y][0] = 'I' // a tower at the left wall
	}
	b[0][1] = 'J' // and a block beside its top
	for x := range boardWidth {
		b[boardHeight-1][x] = 'I'
	}
	b.clearLines()

	s := screen{}
	drawBoard(s.set, b)
	expectText(t, s, 2, 0,
		" . . .",
		"[][] .",
		"[] . .")
}

func TestFullRowsFlashAndThenVanish(t *testing.T) {
	pictures := `
		@@........   ..........
		@@........   ..........
		..J.......   ..........
		..JJJJJJJJ   OOJ.......`
	g := setUp(t, newPiece('O'), pictures)
	g.next = 'T'

	pressKeys(g, "space")
	if !g.flashing() {
		bottom := screenOf(g).text(0, boardHeight-2, 2*(boardWidth+2), 3)
		t.Fatalf("flashing: got false, want true\n%s", strings.Join(bottom, "\n"))
	}
	if g.piece.kind != 'O' {
		t.Fatalf("got a new piece, want none until the flash is over:\n%s", screenOf(g))
	}
	expectText(t, screenOf(g), 0, boardHeight-2,
		"##[][][] .",
		"##========",
		"##########")
	expectText(t, screenOf(g), 2*(boardWidth-1), boardHeight-1, "====##")

	g.endFlash()
	expect(t, g, pictures)
	if g.flashing() || g.piece.kind != 'T' {
		t.Errorf("got this screen, want a T and no flash:\n%s", screenOf(g))
	}
}

func TestTheTopRowCanBeCleared(t *testing.T) {
	// An upright I stands on a tower, in the only gap of the top row.
	g := newGame(1)
	g.piece, g.next = turned('I', 1), 'O'
	g.piece.x = boardWidth - 4
	gap := boardWidth - 2
	for y := range boardHeight {
		g.board[y][0] = 'I'
		if y >= 4 {
			g.board[y][gap] = 'I'
		}
	}
	for x := range boardWidth {
		if x != gap {
			g.board[0][x] = 'I'
		}
	}

	pressKeys(g, "space")
	if !g.flashing() {
		t.Fatalf("flashing: got false, want true for a full top row:\n%s", screenOf(g))
	}
	g.endFlash()
	if g.board[0][0] != empty || g.board[1][0] == empty {
		top := strings.Join(screenOf(g).text(0, 0, 2*(boardWidth+2), 4), "\n")
		t.Errorf("row 0 was full, above a tower at the left wall. Does clearLines look at row 0?\n"+
			"got this top of the well, want that row gone and the tower still there:\n%s", top)
	}
}

func TestTheFlashIsShort(t *testing.T) {
	if want := 200 * time.Millisecond; flashTime != want {
		t.Errorf("got a flash of %v, want %v", flashTime, want)
	}
}
