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
	for _, kind := range "TIJLOSZ" {
		p := newPiece(kind)
		size := len(shapes[kind])
		centred := p
		centred.shape, centred.x, centred.y = shapes[kind], (boardWidth-size)/2, 0

		got, want := make([]string, size), make([]string, size)
		mark := map[bool]string{false: ".", true: "#"}
		for y := range size {
			for x := range boardWidth {
				got[y] += mark[slices.Contains(p.cells(), point{x, y})]
				want[y] += mark[slices.Contains(centred.cells(), point{x, y})]
			}
		}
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
	colored := false
	for _, kind := range kinds {
		s := screen{}
		drawPiece(s.set, newPiece(kind))
		for _, cell := range s {
			if cell.Fg&^solid != plain {
				colored = true
			}
		}
	}
	if !colored {
		t.Error("got seven pieces with no colour, want each in the colour of its kind")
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
			t.Fatalf("with seed %d, got %c, want the %c from the box", seed, g.piece.kind, want)
		}
	}
}

func TestOtherEventsChangeNothing(t *testing.T) {
	g := newGame(7)
	want := screenOf(g).text(0, 0, screenWidth, screenHeight)

	g.press(termbox.Event{Ch: '¶'}) // a key that no game is likely to use
	g.press(termbox.Event{Type: termbox.EventResize})

	expectText(t, screenOf(g), 0, 0, want...)
}
