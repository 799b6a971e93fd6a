package main

import "testing"

func TestAPieceLocksWhenItCannotFall(t *testing.T) {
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
		b[c.y][c.x] = kind

		falling, locked := screen{}, screen{}
		drawPiece(falling.set, p)
		drawBoard(locked.set, b)
		if col := 2 * (c.x + 1); locked.at(col, c.y) == falling.at(col, c.y) {
			got += string(kind)
		} else {
			got += "?"
		}
	}
	if got != want {
		t.Errorf("? is a kind that looks different after it locks:%s", sideBySide(nil, []string{want}, []string{got}))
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
		pictures string
	}{
		{"one from the left wall", turned('T', 1), `
			@.........   ..........
			@@........   @@@.......
			@.........   .@........`},
		{"one from the right wall", turned('T', 3), `
			.........@   ........@.
			........@@   .......@@@
			.........@   ..........`},
		{"right is tried before left", newPiece('T'), `
			.@........   ..@.......
			@@@.......   ..@@......
			.#........   .#@.......`},
		{"I goes two from the left wall", turned('I', 1), `
			@.........   ..........
			@.........   ..........
			@.........   @@@@......
			@.........   ..........`},
		{"I goes two from the right wall", turned('I', 3), `
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........
			.........@   ..........`},
		{"I goes one if one is enough", turned('I', 1), `
			.........@   ..........
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........`},
		{"I also goes right before left", newPiece('I'), `
			..........   ...@......
			@@@@......   ...@......
			..........   ...@......
			..#.......   ..#@......`},
		{"only I may go two", turned('T', 2), `
			###......#   ###......#
			@@@......#   @@@......#
			.@.......#   .@.......#`},
		{"no room in a shaft", turned('I', 1), `
			#@#.......   #@#.......
			#@#.......   #@#.......
			#@#.......   #@#.......
			#@#.......   #@#.......`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, "x", test.pictures)
		})
	}
}

func TestTheOtherTurnKicksToo(t *testing.T) {
	check(t, turned('T', 1), "z", `
		@.........   .@........
		@@........   @@@.......
		@.........   ..........`)
}
