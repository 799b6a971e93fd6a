package main

import (
	"reflect"
	"testing"
)

func TestTransposed(t *testing.T) {
	t.Run("L", func(t *testing.T) {
		expectShape(t, transposed(shape{{0, 0, 1}, {1, 1, 1}, {0, 0, 0}}),
			".#.",
			".#.",
			"##.")
	})
	t.Run("I", func(t *testing.T) {
		expectShape(t, transposed(shape{{0, 0, 0, 0}, {1, 1, 1, 1}, {0, 0, 0, 0}, {0, 0, 0, 0}}),
			".#..",
			".#..",
			".#..",
			".#..")
	})
	t.Run("size 2", func(t *testing.T) {
		expectShape(t, transposed(shape{{1, 1}, {0, 0}}),
			"#.",
			"#.")
	})
	t.Run("the top row of size 4", func(t *testing.T) {
		expectShape(t, transposed(shape{{1, 1, 1, 1}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}),
			"#...",
			"#...",
			"#...",
			"#...")
	})
	t.Run("s must not change", func(t *testing.T) {
		s := shape{{1, 1, 0}, {0, 1, 1}, {0, 0, 0}}
		transposed(s)
		expectShape(t, s,
			"##.",
			".##",
			"...")
	})
}

func TestTurningLeavesTheOldShapeAlone(t *testing.T) {
	for _, turn := range []func(shape) shape{transposed, clockwise, counterClockwise} {
		s := shape{{1, 1, 0}, {0, 1, 1}, {0, 0, 0}}
		turn(s)
		expectShape(t, s,
			"##.",
			".##",
			"...")
		if t.Failed() {
			t.Fatal("the shape that was passed in has changed: change only a copy")
		}
	}
}

func TestClockwiseTurnsAShapeToTheRight(t *testing.T) {
	t.Run("J", func(t *testing.T) {
		expectShape(t, clockwise(shape{{1, 0, 0}, {1, 1, 1}, {0, 0, 0}}),
			".##",
			".#.",
			".#.")
	})
	t.Run("I", func(t *testing.T) {
		expectShape(t, clockwise(shape{{0, 0, 0, 0}, {1, 1, 1, 1}, {0, 0, 0, 0}, {0, 0, 0, 0}}),
			"..#.",
			"..#.",
			"..#.",
			"..#.")
	})
}

func TestCounterClockwiseTurnsAShapeToTheLeft(t *testing.T) {
	expectShape(t, counterClockwise(shape{{1, 0, 0}, {1, 1, 1}, {0, 0, 0}}),
		".#.",
		".#.",
		"##.")
}

func TestTurningKeys(t *testing.T) {
	tests := []struct {
		name, keys, pictures string
	}{
		{"Up turns clockwise", "up", `
			.@........   ..@@......
			.@@@......   ..@.......
			..........   ..@.......`},
		{"so does x", "x", `
			.@........   ..@@......
			.@@@......   ..@.......
			..........   ..@.......`},
		{"z turns the other way", "z", `
			.@........   ..@.......
			.@@@......   ..@.......
			..........   .@@.......`},
		{"two turns are half way round", "x x", `
			.@........   ..........
			.@@@......   .@@@......
			..........   ...@......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, newPiece('J'), test.keys, test.pictures)
		})
	}
}

func TestTheLongPieceTurns(t *testing.T) {
	expectShape(t, clockwise(shapes['I']),
		"..#.",
		"..#.",
		"..#.",
		"..#.")
	expectShape(t, counterClockwise(shapes['I']),
		".#..",
		".#..",
		".#..",
		".#..")
	expectShape(t, counterClockwise(clockwise(shapes['I'])),
		"....",
		"####",
		"....",
		"....")
	if t.Failed() {
		t.Log("the I has 4 rows, and not 3. Reverse each row, or the order of the rows, exactly once")
	}
}

func TestTurnsComeBackToTheStart(t *testing.T) {
	for _, kind := range kinds {
		s := shapes[kind]
		if got := turned(kind, 4).shape; !reflect.DeepEqual(got, s) {
			t.Errorf("%c after four turns: got %v, want %v", kind, got, s)
		}
		if got := counterClockwise(clockwise(s)); !reflect.DeepEqual(got, s) {
			t.Errorf("%c after a turn each way: got %v, want %v", kind, got, s)
		}
	}
}

func TestEveryPieceTurnsAsItSpawns(t *testing.T) {
	for _, kind := range kinds {
		g := newGame(1)
		g.piece = newPiece(kind)
		pressKeys(g, "x")
		want := turned(kind, 1)
		if reflect.DeepEqual(g.piece, want) {
			continue
		}
		if reflect.DeepEqual(g.piece, newPiece(kind)) {
			t.Fatalf("x did not turn a new %c. Follow that key from press to try.", kind)
		}
		t.Errorf("a new %c, after x: got the cells %v, want %v", kind, g.piece.cells(), want.cells())
	}
}

func TestMovedKeepsTheTurnedShape(t *testing.T) {
	check(t, newPiece('J'), "x left", `
		.@........   .@@.......
		.@@@......   .@........
		..........   .@........`)
}

func TestATurnThroughTheFloorIsRefused(t *testing.T) {
	for _, key := range []string{"x", "z"} {
		check(t, newPiece('T'), key, `
			..@.......   ..@.......
			.@@@......   .@@@......`)
		if t.Failed() {
			break
		}
	}
}
