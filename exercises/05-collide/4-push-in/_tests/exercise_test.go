package main

func TestWallPush(t *testing.T) {
	for _, kind := range kinds {
		for n := range 4 {
			// Walk the piece to each wall, and then up to two cells into it.
			for _, dx := range []int{-1, +1} {
				p := turned(kind, n)
				var b board
				for b.fits(p.moved(dx, 0)) {
					expectWallPush(t, p, 0)
					p = p.moved(dx, 0)
				}
				for depth := range 3 {
					expectWallPush(t, p.moved(dx*depth, 0), -dx*depth)
				}
			}
		}
	}
}

func TestTheFloorDoesNotPush(t *testing.T) {
	p := turned('T', 1)
	p.y = boardHeight - 2
	if got := wallPush(p); got != 0 {
		t.Errorf("a T has one block in the floor, and none in a wall: got a push of %d, want 0", got)
	}
}

func TestTurnsWithAPush(t *testing.T) {
	tests := []struct {
		name     string
		piece    piece
		pictures string
	}{
		{"from the left wall", turned('I', 1), `
			@.........   ..........
			@.........   ..........
			@.........   @@@@......
			@.........   ..........`},
		{"from the right wall", turned('T', 3), `
			.........@   ........@.
			........@@   .......@@@
			.........@   ..........`},
		{"not into a block", turned('T', 1), `
			@.........   @.........
			@@#.......   @@#.......
			@.#.......   @.#.......`},
		{"a tower does not push", turned('T', 1), `
			#@........   #@........
			#@@.......   #@@.......
			#@........   #@........`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, "x", test.pictures)
		})
	}
}

// expectWallPush checks the result of wallPush for p.
func expectWallPush(t *testing.T, p piece, want int) {
	t.Helper()
	if got := wallPush(p); got != want {
		t.Fatalf("got a push of %d, want %d:%s", got, want,
			sideBySide(rowsWithWalls(p), rowsWithWalls(p.moved(want, 0)), rowsWithWalls(p.moved(got, 0))))
	}
}

// rowsWithWalls draws the rows of p, with | at the edges of the well.
func rowsWithWalls(p piece) []string {
	rows := make([]string, len(p.shape))
	for y := range rows {
		for x := -3; x < boardWidth+3; x++ {
			if x == 0 || x == boardWidth {
				rows[y] += "|"
			}
			switch {
			case slices.Contains(p.cells(), point{x, p.y + y}):
				rows[y] += "@"
			case inside(x, 0):
				rows[y] += "."
			default:
				rows[y] += " "
			}
		}
	}
	return rows
}
