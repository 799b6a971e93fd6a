package main

import (
	"slices"
	"testing"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func TestASeedFixesTheOrder(t *testing.T) {
	g := newGame(7)
	got := ""
	for range 20 {
		got += string(g.piece.kind)
		g.spawn()
	}
	if want := "JLIJZTZOSOZJISSLLTIT"; got != want {
		t.Errorf("with seed 7, want the pieces %q, got %q", want, got)
	}
}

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
	for _, kind := range kinds {
		p := newPiece(kind)
		left, right := p.x, boardWidth-p.x-len(p.shape)
		if right != left && right != left+1 {
			t.Errorf("%c has %d cells on its left and %d on its right: want the same, or one more on the right", kind, left, right)
		}
		if p.kind != kind || p.y != 0 {
			t.Errorf("want %c at y = 0, got %c at y = %d", kind, p.kind, p.y)
		}
	}
}

func TestCellsAreWhereThePieceIs(t *testing.T) {
	p := newPiece('J')
	p.x, p.y = 1, 5

	want := []point{{1, 5}, {1, 6}, {2, 6}, {3, 6}}
	if got := p.cells(); !slices.Equal(got, want) {
		t.Errorf("a J at 1, 5: want the cells %v, got %v", want, got)
	}
}

func TestThePieceIsDrawnOverTheBoard(t *testing.T) {
	g := newGame(1)
	g.piece = newPiece('S')
	g.piece.x, g.piece.y = 1, 1

	s := screenOf(g)
	expectText(t, s, 0, 0,
		"## . . . .",
		"## . .[][]",
		"## .[][] .",
		"## . . . .")
	expectWords(t, s, "Space", "quit")
	expectOnScreen(t, s)
	if g.board != (board{}) {
		t.Error("the falling piece must not be stored in the board")
	}
}

func TestEachKindHasItsColor(t *testing.T) {
	for kind, want := range map[rune]termbox.Attribute{
		'I': termbox.ColorCyan,
		'J': termbox.ColorBlue,
		'L': terminal.Orange,
		'O': termbox.ColorYellow,
		'S': termbox.ColorGreen,
		'T': termbox.ColorMagenta,
		'Z': termbox.ColorRed,
	} {
		p := newPiece(kind)
		s := screen{}
		drawPiece(s.set, p)

		c := p.cells()[0]
		if got := s.at(2*(c.x+1), c.y).Fg; got != want|solid {
			t.Errorf("%c is not drawn solid in its colour: want attribute %d, got %d", kind, want|solid, got)
		}
	}
}

func TestTheNextBox(t *testing.T) {
	g := newGame(1)
	g.piece, g.next = newPiece('O'), 'I'

	expectText(t, screenOf(g), panelCol, 0,
		"NEXT        ",
		"+----------+",
		"|          |",
		"| [][][][] |",
		"+----------+")
}

func TestSpaceBringsThePieceFromTheNextBox(t *testing.T) {
	for seed := range uint64(20) {
		g := newGame(seed)
		g.piece = newPiece('O') // too narrow to fill a row
		want := g.next
		g.press(termbox.Event{Key: termbox.KeySpace})
		if g.piece.kind != want {
			t.Fatalf("with seed %d, NEXT showed %c, but %c came", seed, want, g.piece.kind)
		}
	}
}

func TestOtherEventsChangeNothing(t *testing.T) {
	g := newGame(7)
	want := screenOf(g).text(0, 0, screenWidth, screenHeight)

	g.press(termbox.Event{Ch: 'b'})
	g.press(termbox.Event{Key: termbox.KeyEsc})
	g.press(termbox.Event{Type: termbox.EventResize})

	expectText(t, screenOf(g), 0, 0, want...)
}
