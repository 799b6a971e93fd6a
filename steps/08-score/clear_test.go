package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFullWantsABlockInEveryCell(t *testing.T) {
	g := setUp(t, newPiece('O'), `
		IJL####STZ
		.#########
		##.#######
		#########.
		##########`)

	var got, want []string
	word := map[bool]string{true: " full    ", false: " not full"}
	for y := boardHeight - 5; y < boardHeight; y++ {
		row := pictureOf(g)[y]
		got = append(got, row+word[g.board.full(y)])
		want = append(want, row+word[!strings.Contains(row, ".")])
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the bottom five rows:%s", sideBySide(nil, want, got))
	}

	for gap := range boardWidth {
		b := g.board
		b[boardHeight-1][gap] = empty
		if b.full(boardHeight - 1) {
			t.Fatalf("a row with one empty cell, at x = %d: got full, want not full", gap)
		}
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
		gone := !strings.Contains(row, ".") && strings.Contains(pictureOf(g)[boardHeight-1], ".")
		if gone && !lit {
			t.Fatal("Space filled a row, and the row is gone already. It must stay in the board until endFlash")
		}
		word := map[bool]string{true: " lit    ", false: " not lit"}
		got = append(got, row+word[lit])
		want = append(want, row+word[!strings.Contains(row, ".")])
	}
	if !slices.Equal(got, want) {
		t.Errorf("after Space, a full bottom row must stay in the board, and show as ==:%s", sideBySide(nil, want, got))
	}
}

func TestRemoveRowBringsTheRowsAboveDown(t *testing.T) {
	pictures := `
		.T........   ..........
		TTT.....OO   .T........
		##########   TTT.....OO
		JJ......LL   JJ......LL`
	g := setUp(t, newPiece('O'), pictures)
	g.board.removeRow(boardHeight - 2)
	expect(t, g, pictures)
}

func TestRemoveRowLeavesAnEmptyRowAtTheTop(t *testing.T) {
	pictures := `
		J.........   ..........
		L.........   J.........
		##########   L.........` +
		strings.Repeat("\nI.........   I.........", boardHeight-3)
	g := setUp(t, newPiece('O'), pictures)
	g.board.removeRow(2)

	before, want := readPictures(t, pictures)
	if got := pictureOf(g); !slices.Equal(got[:4], want[:4]) {
		t.Fatalf("the top of the well:%s", sideBySide(before[:4], want[:4], got[:4]))
	}

	var b board
	for x := range boardWidth {
		b[0][x] = 'I'
	}
	b.removeRow(0)
	if i := slices.IndexFunc(b[0][:], func(cell rune) bool { return cell != empty }); i >= 0 {
		t.Errorf("after removeRow(0): got %q in b[0][%d], want the constant empty.\n"+
			"The top row must become empty, even when no row moves down.", b[0][i], i)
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
		{"four rows", 4, `
			S.........   ..........
			##########   ..........
			##########   ..........
			##########   ..........
			##########   S.........`},
		{"two rows with a gap between", 2, `
			..T.......   ..........
			##########   ..........
			OO.#####.Z   ..T.......
			##########   OO.#####.Z`},
		{"two rows far apart", 2, `
			##########   ..........
			OO.#####.Z   ..........
			.J#######Z   OO.#####.Z
			##########   .J#######Z`},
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

func TestFlashingFindsAFullRowAnywhere(t *testing.T) {
	tests := []struct {
		name      string
		y, blocks int
	}{
		{"the bottom row is full", boardHeight - 1, boardWidth},
		{"a middle row is full", boardHeight / 2, boardWidth},
		{"the top row is full", 0, boardWidth},
		{"no row is full", boardHeight - 1, boardWidth - 1},
	}
	var got, want []string
	for _, test := range tests {
		g := newGame(1)
		for x := range test.blocks {
			g.board[test.y][x] = 'I'
		}
		got = append(got, fmt.Sprintf("%s: %v", test.name, g.flashing()))
		want = append(want, fmt.Sprintf("%s: %v", test.name, test.blocks == boardWidth))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("flashing:%s", sideBySide(nil, want, got))
	}

	for rows := 2; rows <= 4; rows++ {
		g := setUp(t, newPiece('O'), strings.Repeat("##########\n", rows))
		if !g.flashing() {
			t.Fatalf("flashing, with %d full rows: got false, want true", rows)
		}
	}
}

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

func TestTheNextPieceWaitsUntilTheFlashEnds(t *testing.T) {
	for _, key := range []string{"space", "down", "tick"} {
		g := setUp(t, newPiece('O'), `
			@@........
			@@########`)
		g.next = 'T'
		pressKeys(g, key)
		if g.piece.kind != 'O' {
			t.Fatalf("%s filled a row: got the next piece at once, want it only after the flash.\n"+
				"Every piece must lock through g.lock.", key)
		}
	}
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
	if !g.flashing() && g.piece.kind == 'O' && g.next == 'T' {
		t.Fatal("endFlash cleared the row, but no new piece came.\n" +
			"After it clears the rows, endFlash must call g.spawn()")
	}
	expect(t, g, pictures)
	if g.flashing() || g.piece.kind != 'T' {
		t.Errorf("got this screen, want a T and no flash:\n%s", screenOf(g))
	}
}

func TestTwoFullRowsShareOneFlash(t *testing.T) {
	pictures := `
		@@########   ..........
		@@########   ..........`
	g := setUp(t, newPiece('O'), pictures)

	g.lock()
	expectText(t, screenOf(g), 0, boardHeight-2,
		"##========",
		"##========")
	if t.Failed() {
		t.Fatal("two rows are full, and both must light up")
	}

	g.endFlash()
	expectPicture(t, g, pictures, "the bottom of the well, after one call of endFlash")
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
		t.Errorf("row 0 was full, above a tower at the left wall. clearLines must look\n"+
			"at row 0, and endFlash must clear the rows before it spawns.\n"+
			"got this top of the well, want that row gone and the tower still there:\n%s", top)
	}
}

func TestTheFlashIsShort(t *testing.T) {
	if want := 200 * time.Millisecond; flashTime != want {
		t.Errorf("got a flash of %v, want %v", time.Duration(flashTime), want)
	}
}
