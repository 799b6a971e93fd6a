package main

import "testing"

func TestHardDropLandsOnTheHighestBlock(t *testing.T) {
	check(t, newPiece('L'), "space", `
		..@.......   ..........
		@@@.......   ..........
		..........   ..L.......
		..........   LLL.......
		.#........   .#........
		.#........   .#........`)
}

func TestHardDropReachesTheFloor(t *testing.T) {
	check(t, newPiece('I'), "space", `
		@@@@......   ..........
		..........   ..........
		..........   IIII......`)
}

func TestBlocksStopASidewaysMove(t *testing.T) {
	check(t, newPiece('O'), "left left", `
		..@@......   .@@.......
		#.@@......   #@@.......`)
	check(t, newPiece('O'), "right right", `
		......@@..   .......@@.
		......@@.#   .......@@#`)
}

func TestAPieceLocksWhenItCannotFall(t *testing.T) {
	for _, keys := range []string{"down", "tick"} {
		check(t, newPiece('Z'), keys, `
			@@........   ZZ........
			.@@.......   .ZZ.......
			..#.......   ..#.......`)
	}
}

func TestAPieceThatHasLandedCanStillSlide(t *testing.T) {
	check(t, newPiece('O'), "tick right tick", `
		@@........   ..........
		@@........   ..........
		..........   .@@.......
		#.........   #@@.......
		#.........   #.........`)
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
			###.......   ###.......
			@@@.......   @@@.......
			.@........   .@........`},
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

func TestLockedBlocksKeepTheirColor(t *testing.T) {
	g := check(t, newPiece('O'), "space", `
		@@........   OO........
		@@........   OO........`)

	s := screenOf(g)
	expectText(t, s, 0, boardHeight-2,
		"##[][] .",
		"##[][] .",
		"########")
	if got, want := s.at(2, boardHeight-1).Fg, colors['O']|solid; got != want {
		t.Errorf("the locked O is not solid yellow: want attribute %d, got %d", want, got)
	}
}

func TestBlockedSpawnWipesTheBoard(t *testing.T) {
	g := newGame(1)
	g.board[1][boardWidth/2] = '#'
	g.next = 'I'
	g.spawn()
	if g.board != (board{}) || g.piece.kind != 'I' {
		t.Errorf("want an I in an empty well, got:\n%s", screenOf(g))
	}
}
