package main

import (
	"slices"
	"testing"

	"github.com/nsf/termbox-go"
)

func TestShapes(t *testing.T) {
	expectShape(t, shapes['I'],
		"....",
		"####",
		"....",
		"....")
	expectShape(t, shapes['J'],
		"#..",
		"###",
		"...")
	expectShape(t, shapes['L'],
		"..#",
		"###",
		"...")
	expectShape(t, shapes['O'],
		"##",
		"##")
	expectShape(t, shapes['S'],
		".##",
		"##.",
		"...")
	expectShape(t, shapes['T'],
		".#.",
		"###",
		"...")
	expectShape(t, shapes['Z'],
		"##.",
		".##",
		"...")
}

func TestAPieceSpawnsCentredAtTheTop(t *testing.T) {
	// top draws the top rows of a well that has only p in it.
	top := func(p piece, rows int) []string {
		blocks := map[[2]int]bool{}
		for y, row := range p.shape {
			for x, block := range row {
				blocks[[2]int{p.x + x, p.y + y}] = block == 1
			}
		}
		picture := make([]string, rows)
		mark := map[bool]string{false: ".", true: "#"}
		for y := range rows {
			for x := range boardWidth {
				picture[y] += mark[blocks[[2]int{x, y}]]
			}
		}
		return picture
	}

	for _, kind := range "TIJLOSZ" {
		p := newPiece(kind)
		size := len(shapes[kind])
		centred := piece{shape: shapes[kind], x: (boardWidth - size) / 2, y: 0}

		if p.kind == kind && p.shape == nil {
			t.Fatalf("a new %c has no shape. Set the field shape too", kind)
		}
		got, want := top(p, size), top(centred, size)
		if !slices.Equal(got, want) {
			t.Fatalf("a new %c at the top of the well:%s", kind, sideBySide(nil, want, got))
		}
		if p.kind != kind {
			t.Fatalf("the kind of a new piece: got %q, want %q", p.kind, kind)
		}
	}
}

func TestCellsAreWhereThePieceIs(t *testing.T) {
	p := newPiece('J')
	p.x, p.y = 1, 5

	want := []point{{1, 5}, {1, 6}, {2, 6}, {3, 6}}
	if got := p.cells(); !slices.Equal(got, want) {
		t.Errorf("a J at 1, 5: got the cells %v, want %v", got, want)
	}
}

func TestDrawPieceDrawsEveryBlock(t *testing.T) {
	p := newPiece('S')
	p.x, p.y = 0, 1

	s := screen{}
	drawWalls(s.set)
	drawBoard(s.set, board{})
	drawPiece(s.set, p)

	expectText(t, s, 0, 0,
		"## . . . .",
		"## .[][] .",
		"##[][] . .",
		"## . . . .")
}

func TestThePieceIsDrawnOverTheBoard(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('S')
	g.piece.x, g.piece.y = 1, 1

	expectText(t, screenOf(g), 0, 0,
		"## . . . .",
		"## . .[][]",
		"## .[][] .",
		"## . . . .")
	if g.board != (board{}) {
		t.Error("the falling piece must not be stored in the board")
	}
}

// The colours are yours to choose, so this does not ask which they are.
func TestEachKindHasItsColor(t *testing.T) {
	drawn := map[termbox.Attribute]bool{}
	chosen := map[termbox.Attribute]bool{}
	for _, kind := range kinds {
		s := screen{}
		drawPiece(s.set, newPiece(kind))
		for _, cell := range s {
			drawn[cell.Fg&^solid] = true
		}
		color, ok := colors[kind]
		if !ok {
			t.Fatalf("%q is in kinds, but is not a key of the map colors", kind)
		}
		chosen[color&^solid] = true
	}
	switch {
	case len(drawn) == 0:
		t.Error("got no blocks, want each piece in the colour of its kind")
	case len(drawn) == 1 && drawn[plain]:
		t.Error("got seven pieces with no colour, want each in the colour of its kind")
	case len(drawn) == 1 && len(chosen) > 1:
		t.Error("got seven pieces in the same colour, want each in the colour that its kind has in the map colors")
	}
}

func TestASeedFixesTheOrder(t *testing.T) {
	g := newGame(7)
	got := ""
	for range 20 {
		got += string(g.piece.kind)
		g.spawn()
	}
	if want := "JLIJZTZOSOZJISSLLTIT"; got != want {
		t.Errorf("with seed 7, got the pieces %q, want %q", got, want)
	}
}

func TestAnotherSeedDealsOtherPieces(t *testing.T) {
	a, b := newGame(7), newGame(8)
	for range 20 {
		if a.piece.kind != b.piece.kind {
			return
		}
		a.spawn()
		b.spawn()
	}
	t.Error("the seeds 7 and 8 deal the same pieces.\nThey must come from g.random, and that must start from the parameter seed of newGame")
}

func TestTheNextBox(t *testing.T) {
	g := newGame(1)
	g.piece, g.next = newPiece('O'), 'I'

	expectText(t, screenOf(g), panelCol, 1,
		"+----------+",
		"|          |",
		"| [][][][] |",
		"+----------+")
}

func TestTheGameShowsItsHelp(t *testing.T) {
	help := screen{}
	drawHelp(help.set)

	if s := screenOf(newGame(1)); !s.shows(help) {
		t.Errorf("the help is missing, or something covers it:\n%s", s)
	}
}

func TestSpaceBringsThePieceFromTheNextBox(t *testing.T) {
	for seed := range uint64(20) {
		g := newGame(seed)
		g.piece = newPiece('O') // too narrow to fill a row
		want := g.next
		g.press(termbox.Event{Key: termbox.KeySpace})
		if g.piece.kind != want {
			t.Fatalf("with seed %d, after Space: got the piece %c, want the %c from the NEXT box.\n"+
				"One Space must lead to exactly one call of spawn.\nCount the calls inside other functions too.", seed, g.piece.kind, want)
		}
	}
}

func TestOtherEventsChangeNothing(t *testing.T) {
	g := newGame(7)
	want := screenOf(g)

	g.press(termbox.Event{Ch: '¶'}) // a key that no game is likely to use
	g.press(termbox.Event{Type: termbox.EventResize})

	expectScreen(t, screenOf(g), want)
}
