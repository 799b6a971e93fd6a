package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestInside(t *testing.T) {
	xs := []int{-1, 0, boardWidth - 1, boardWidth}
	ys := []int{-1, 0, boardHeight - 1, boardHeight}
	want := []string{
		"no  no  no  no ",
		"no  yes yes no ",
		"no  yes yes no ",
		"no  no  no  no ",
	}

	got := make([]string, len(ys))
	word := map[bool]string{false: " no ", true: " yes"}
	for i, y := range ys {
		got[i] = fmt.Sprintf("y = %2d:", y)
		want[i] = got[i] + " " + want[i]
		for _, x := range xs {
			got[i] += word[inside(x, y)]
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("inside, for each x of %v:%s", xs, sideBySide(nil, want, got))
	}

	for _, far := range []point{{-2, 0}, {0, -2}, {boardWidth + 1, 0}, {0, boardHeight + 1}} {
		if inside(far.x, far.y) {
			t.Errorf("inside(%d, %d): got true, want false", far.x, far.y)
		}
	}
}

func TestMovedReturnsAPieceInANewPlace(t *testing.T) {
	tests := []struct {
		dx, dy   int
		pictures string
	}{
		{-1, 0, `
			.@@.......   @@........
			.@@.......   @@........`},
		{0, 1, `
			.@@.......   ..........
			.@@.......   .@@.......
			..........   .@@.......`},
		{2, 3, `
			@@........   ..........
			@@........   ..........
			..........   ..........
			..........   ..@@......
			..........   ..@@......`},
	}
	for _, test := range tests {
		t.Run(fmt.Sprintf("dx=%d,dy=%d", test.dx, test.dy), func(t *testing.T) {
			g := setUp(t, newPiece('O'), test.pictures)
			old := g.piece
			g.piece = old.moved(test.dx, test.dy)
			expect(t, g, test.pictures)
			if t.Failed() {
				t.Logf("x, y was %d, %d, and is now %d, %d", old.x, old.y, g.piece.x, g.piece.y)
			}
		})
	}
}

// The empty column of a matrix must be able to go into a wall.
func TestMovedDoesNotLookAtTheWalls(t *testing.T) {
	tests := []struct {
		shape shape
		x, dx int
	}{
		{shape{{0, 1, 0}, {0, 1, 1}, {0, 1, 0}}, 0, -1},
		{shape{{0, 1, 0}, {1, 1, 0}, {0, 1, 0}}, boardWidth - 3, +1},
	}
	for _, test := range tests {
		p := piece{kind: 'T', shape: test.shape, x: test.x}
		if got, want := p.moved(test.dx, 0).x, test.x+test.dx; got != want {
			t.Fatalf("x was %d, and dx is %d: got x = %d, want %d. Only fits looks at the walls.", test.x, test.dx, got, want)
		}
	}
}

// From lesson 4, a piece may have a shape that is not the one in shapes.
func TestMovedKeepsTheKindAndTheShapeOfItsPiece(t *testing.T) {
	p := newPiece('T')
	p.shape = shape{{0, 1, 0}, {0, 1, 1}, {0, 1, 0}}

	x := p.x
	got := p.moved(1, 0)
	if p.x != x {
		t.Fatal("moved has changed p itself. It must change only a copy: write (p piece), with no *.")
	}
	if got.kind != p.kind {
		t.Errorf("the kind of a moved T: got %q, want %q", got.kind, p.kind)
	}
	t.Run("a T that has been turned", func(t *testing.T) {
		expectShape(t, got.shape,
			".#.",
			".##",
			".#.")
		if t.Failed() {
			t.Log("the moved piece must have p.shape. newPiece and shapes give a shape that is not turned")
		}
	})
}

func TestFitsWantsEveryBlockInTheWell(t *testing.T) {
	flat := shapes['T']
	upright := shape{{0, 1, 0}, {0, 1, 1}, {0, 1, 0}} // its left column is empty
	tests := []struct {
		name  string
		shape shape
		x, y  int
		want  bool
	}{
		{"in the left wall", flat, -1, boardHeight - 3, false},
		{"in the right wall", flat, boardWidth - 2, boardHeight - 3, false},
		{"in the floor", flat, 1, boardHeight - 1, false},
		{"beside the left wall", flat, 0, boardHeight - 3, true},
		{"beside the right wall", flat, boardWidth - 3, boardHeight - 3, true},
		{"an empty row of the matrix is in the floor", flat, 1, boardHeight - 2, true},
		{"an empty column of the matrix is in the wall", upright, -1, boardHeight - 3, true},
	}
	for _, test := range tests {
		var b board
		p := piece{kind: 'T', shape: test.shape, x: test.x, y: test.y}
		if got := b.fits(p); got != test.want {
			s := screen{}
			drawWalls(s.set)
			drawBoard(s.set, b)
			drawPiece(s.set, p)
			bottom := strings.Join(s.text(0, boardHeight-3, wellCols, 4), "\n")
			t.Fatalf("does this T fit? got %v, want %v (%s)\n%s", got, test.want, test.name, bottom)
		}
	}

	var b board
	if b.fits(piece{kind: 'T', shape: flat, x: 1, y: -1}) {
		t.Error("does a T at y = -1 fit? got true, want false (one block is above the well)")
	}
}

func TestLeftAndRight(t *testing.T) {
	t.Run("left", func(t *testing.T) {
		check(t, newPiece('T'), "left", `
			..@.......   .@........
			.@@@......   @@@.......`)
	})
	t.Run("right", func(t *testing.T) {
		check(t, newPiece('T'), "right", `
			.......@..   ........@.
			......@@@.   .......@@@`)
	})
}

func TestDownAndGravityMoveOneRow(t *testing.T) {
	for _, keys := range []string{"down", "tick"} {
		check(t, newPiece('O'), keys, `
			.@@.......   ..........
			.@@.......   .@@.......
			..........   .@@.......
			..........   ..........`)
	}
}

func TestTheWallsStopThePiece(t *testing.T) {
	check(t, newPiece('S'), "left left left", `
		..@@......   .@@.......
		.@@.......   @@........`)
	check(t, newPiece('S'), "right right right", `
		.......@@.   ........@@
		......@@..   .......@@.`)
}

func TestEmptyRowsOfTheMatrixMayLeaveTheWell(t *testing.T) {
	check(t, newPiece('I'), "down down", `
		@@@@......   ..........
		..........   ..........
		..........   @@@@......`)
}

func TestAtTheFloorTheNextPieceComes(t *testing.T) {
	for _, keys := range []string{"down", "tick"} {
		g := setUp(t, newPiece('O'), `
			@@........
			@@........`)
		want := g.next
		pressKeys(g, keys)
		if g.piece.kind != want || g.piece.y != 0 {
			t.Fatalf("after %q on the floor: got %c at y = %d, want the next %c at y = 0.\n"+
				"A piece that cannot fall must lead to exactly one call of spawn.", keys, g.piece.kind, g.piece.y, want)
		}
	}
}

func TestGravityStartsSlow(t *testing.T) {
	if got, want := newGame(1).interval(), 900*time.Millisecond; got != want {
		t.Errorf("got a tick every %v, want %v", got, want)
	}
}
