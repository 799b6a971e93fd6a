package main

import (
	"strings"
	"testing"

	"github.com/nsf/termbox-go"
)

func TestPlaceCopiesTheBlocksIntoTheBoard(t *testing.T) {
	pictures := `
		@@........   ZZ........
		#@@.......   #ZZ.......`
	g := setUp(t, newPiece('Z'), pictures)
	g.board.place(g.piece)
	g.piece = piece{} // so that the picture shows only the board
	expect(t, g, pictures)
	if strings.Contains(strings.Join(pictureOf(g), ""), "?") {
		t.Log("? is a cell that holds a number, and not the letter in p.kind")
	}
	if t.Failed() {
		return
	}

	var b board
	b.place(piece{kind: 'O', shape: shapes['O'], x: 0, y: 0})
	if b[0][0] != 'O' {
		t.Errorf("an O in the top left corner: got %q in b[0][0], want 'O'", b[0][0])
	}
}

func TestFitsWantsEveryBlockOnAnEmptyCell(t *testing.T) {
	tests := []struct {
		where   string
		dx, dy  int
		want    bool
		picture string
	}{
		{"one row lower", 0, 1, false, `
			.@........
			@@@.......
			.#........`},
		{"one row lower", 0, 1, false, `
			.@........
			@@@.......
			T.........`},
		{"one cell to the right", 1, 0, false, `
			.@J.......
			@@@.......`},
		{"one cell to the right", 1, 0, false, `
			.@........
			@@@S......`},
		{"one row lower", 0, 1, true, `
			.@........
			@@@.......
			...#......
			####......`},
	}
	for _, test := range tests {
		g := setUp(t, newPiece('T'), test.picture)
		if got := g.board.fits(g.piece.moved(test.dx, test.dy)); got != test.want {
			well := pictureOf(g)
			bottom := strings.Join(well[firstUsedRow(well):], "\n")
			t.Fatalf("does this T fit %s? got %v, want %v\n%s", test.where, got, test.want, bottom)
		}
	}

	var b board
	b[0][0] = 'T'
	if b.fits(piece{kind: 'O', shape: shapes['O'], x: 0, y: 0}) {
		t.Error("does an O fit on a block in the top row? got true, want false")
	}
}

func TestAPieceLocksWhenItCannotFall(t *testing.T) {
	g := setUp(t, newPiece('Z'), `
		@@........
		.@@.......`)
	g.board.place(g.piece)
	locked := g.board
	g.spawn()
	if g.board != locked && g.board == (board{}) {
		t.Fatal("spawn wiped the board, but there was room for the new piece.\n" +
			"Keep the board if the new piece fits. Make that piece before you ask.")
	}

	for _, key := range []string{"tick", "down"} {
		t.Run(key+" on the floor", func(t *testing.T) {
			check(t, newPiece('Z'), key, `
				@@........   ZZ........
				.@@.......   .ZZ.......`)
		})
		t.Run(key+" on a block", func(t *testing.T) {
			check(t, newPiece('Z'), key, `
				@@........   ZZ........
				.@@.......   .ZZ.......
				..#.......   ..#.......`)
		})
	}
}

func TestBlocksStopASidewaysMove(t *testing.T) {
	check(t, newPiece('O'), "left left", `
		..@@......   .@@.......
		#.@@......   #@@.......`)
	check(t, newPiece('O'), "right right", `
		......@@..   .......@@.
		......@@.#   .......@@#`)
}

func TestAPieceThatHasLandedCanStillSlide(t *testing.T) {
	check(t, newPiece('O'), "tick right tick", `
		@@........   ..........
		@@........   ..........
		..........   .@@.......
		#.........   #@@.......
		#.........   #.........`)
}

func TestLockedBlocksKeepTheirColor(t *testing.T) {
	got, want := "", "IJLOSTZ"
	for _, kind := range want {
		p := newPiece(kind)
		c := p.cells()[0]
		var b board
		b[c.y][0] = 'T' // its colour must not spread along the row
		b[c.y][c.x] = kind

		s := screen{}
		drawPiece(s.set, p)
		falling := s.at(2*(c.x+1), c.y)
		s = screen{}
		drawBoard(s.set, b)
		locked := s.at(2*(c.x+1), c.y)

		// Lesson 2 accepts a falling piece in any style, such as bold. So a
		// locked block may have that style too, or be solid in the same colour.
		const colorBits = termbox.AttrBold - 1 // the styles are the bits above these
		sameColor := locked.Ch == falling.Ch && locked.Fg&colorBits == falling.Fg&colorBits
		if locked == falling || sameColor && locked.Fg&solid != 0 {
			got += string(kind)
		} else {
			got += "?"
		}
	}
	if got != want {
		t.Errorf("? is a kind that locks in another colour, or not solid:%s", sideBySide(nil, []string{want}, []string{got}))
	}
}

func TestHardDropMovesThePieceDownAndLocksIt(t *testing.T) {
	tests := []struct {
		name, pictures string
	}{
		{"onto a block", `
			@@........   ..........
			@@........   ..........
			..........   OO........
			..........   OO........
			.#........   .#........`},
		{"from the top to the floor",
			strings.Repeat("@@........   ..........\n", 2) +
				strings.Repeat("..........   ..........\n", boardHeight-5) +
				strings.Repeat("..........   OO........\n", 2)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			g.next = 'Z' // seed 1 deals another kind after it
			g.hardDrop()
			expect(t, g, test.pictures)
			if t.Failed() {
				t.Log("@ is a falling block, and O a locked one. Move down until the piece cannot move. Then lock it, once")
			} else if g.piece.kind != 'Z' {
				t.Errorf("after hardDrop: got the piece %c, want the Z from the NEXT box.\n"+
					"Call spawn exactly once: in lock, and not again in hardDrop", g.piece.kind)
			}
		})
	}
}

func TestHardDropLandsOnTheHighestBlock(t *testing.T) {
	check(t, newPiece('L'), "space", `
		..@.......   ..........
		@@@.......   ..........
		..........   ..L.......
		..........   LLL.......
		.#........   .#........
		.#........   .#........`)
}

func TestHardDropStopsOnARoof(t *testing.T) {
	check(t, newPiece('O'), "space", `
		@@........   ..........
		@@........   OO........
		..........   OO........
		###.......   ###.......
		..#.......   ..#.......
		..#.......   ..#.......`)
}

func TestHardDropReachesTheFloor(t *testing.T) {
	check(t, newPiece('I'), "space", `
		@@@@......   ..........
		..........   ..........
		..........   IIII......`)
}

func TestKicks(t *testing.T) {
	tests := []struct {
		name     string
		piece    piece
		want     string // what the turn must do, in words
		pictures string
	}{
		{"one from the left wall", turned('T', 1), "use the kick +1", `
			@.........   ..........
			@@........   @@@.......
			@.........   .@........`},
		{"one from the right wall", turned('T', 3), "use the kick -1", `
			.........@   ........@.
			........@@   .......@@@
			.........@   ..........`},
		{"right is tried before left", newPiece('T'), "use the kick +1", `
			.@........   ..@.......
			@@@.......   ..@@......
			.#........   .#@.......`},
		{"only the turned piece has to fit", newPiece('T'), "use the kick -1", `
			.@........   @.........
			@@@.......   @@........
			.##.......   @##.......`},
		{"I goes two from the left wall", turned('I', 1), "use the kick +2", `
			@.........   ..........
			@.........   ..........
			@.........   @@@@......
			@.........   ..........`},
		{"I goes two from the right wall", turned('I', 3), "use the kick -2", `
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........
			.........@   ..........`},
		{"I goes one if one is enough", turned('I', 1), "use the kick -1", `
			.........@   ..........
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........`},
		{"I also goes right before left", newPiece('I'), "use the kick +1", `
			..........   ...@......
			@@@@......   ...@......
			..........   ...@......
			..#.......   ..#@......`},
		{"only I may go two", turned('T', 2), "change nothing", `
			###......#   ###......#
			@@@......#   @@@......#
			.@.......#   .@.......#`},
		{"no room in a shaft", turned('I', 1), "change nothing", `
			#@#.......   #@#.......
			#@#.......   #@#.......
			#@#.......   #@#.......
			#@#.......   #@#.......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, "x", test.pictures)
			if t.Failed() {
				t.Logf("this turn must %s. Try each kick from the same place, and stop at the first that fits", test.want)
			}
		})
	}
}

func TestTheOtherTurnKicksToo(t *testing.T) {
	check(t, turned('T', 1), "z", `
		@.........   .@........
		@@........   @@@.......
		@.........   ..........`)
}
