package main

import (
	"testing"
	"time"
)

func TestLeftAndRight(t *testing.T) {
	check(t, newPiece('T'), "left", `
		..@.......   .@........
		.@@@......   @@@.......`)
	check(t, newPiece('T'), "right", `
		.......@..   ........@.
		......@@@.   .......@@@`)
}

func TestTheWallsStopThePiece(t *testing.T) {
	check(t, newPiece('S'), "left left left", `
		..@@......   .@@.......
		.@@.......   @@........`)
	check(t, newPiece('S'), "right right right", `
		.......@@.   ........@@
		......@@..   .......@@.`)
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
			t.Errorf("after %q, want %c at y = 0, got %c at y = %d", keys, want, g.piece.kind, g.piece.y)
		}
	}
}

func TestInside(t *testing.T) {
	right, bottom := boardWidth-1, boardHeight-1
	for _, c := range []point{{0, 0}, {right, 0}, {0, bottom}, {right, bottom}} {
		if !inside(c.x, c.y) {
			t.Errorf("inside(%d, %d): want true, got false", c.x, c.y)
		}
	}
	for _, c := range []point{{-1, 0}, {0, -1}, {right + 1, 0}, {0, bottom + 1}} {
		if inside(c.x, c.y) {
			t.Errorf("inside(%d, %d): want false, got true", c.x, c.y)
		}
	}
}

func TestGravityStartsSlow(t *testing.T) {
	if got, want := newGame(1).interval(), 900*time.Millisecond; got != want {
		t.Errorf("want a tick every %v, got %v", want, got)
	}
}

func TestHelpNamesTheArrows(t *testing.T) {
	expectWords(t, screenOf(newGame(1)), "Left", "Right", "Down")
}
