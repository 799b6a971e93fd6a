package main

import (
	"fmt"
	"slices"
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
		t.Errorf("inside, for each x of %v:%s", xs, sideBySide(nil, want, got))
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
			t.Errorf("after %q, got %c at y = %d, want %c at y = 0", keys, g.piece.kind, g.piece.y, want)
		}
	}
}

func TestGravityStartsSlow(t *testing.T) {
	if got, want := newGame(1).interval(), 900*time.Millisecond; got != want {
		t.Errorf("got a tick every %v, want %v", got, want)
	}
}
