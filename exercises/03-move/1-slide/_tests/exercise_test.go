package main

func TestKeyASlidesToTheLeftWall(t *testing.T) {
	check(t, newPiece('T'), "a", `
		........@.   .@........
		.......@@@   @@@.......
		..........   ..........`)
	check(t, newPiece('O'), "a", `
		........@@   @@........
		........@@   @@........`)
	check(t, newPiece('O'), "a", `
		.@@.......   @@........
		.@@.......   @@........`)
}

func TestKeyDSlidesToTheRightWall(t *testing.T) {
	check(t, newPiece('T'), "d", `
		.@........   ........@.
		@@@.......   .......@@@
		..........   ..........`)
	check(t, newPiece('O'), "d", `
		@@........   ........@@
		@@........   ........@@`)
}

func TestANewPieceOfEachKindSlides(t *testing.T) {
	for _, kind := range kinds {
		endsAt := map[string]int{"a": 0, "d": boardWidth - len(shapes[kind])}
		for _, key := range []string{"a", "d"} {
			g := newGame(1)
			g.piece = newPiece(kind)
			if pressKeys(g, key); g.piece.x != endsAt[key] {
				t.Fatalf("after %s, got the %c at x = %d, want %d:\n%s", key, kind, g.piece.x, endsAt[key], screenOf(g))
			}
		}
	}
}

func TestASlideIntoTheWallChangesNothing(t *testing.T) {
	check(t, newPiece('S'), "a", `
		.@@.......   .@@.......
		@@........   @@........`)
	check(t, newPiece('Z'), "d", `
		.......@@.   .......@@.
		........@@   ........@@`)
}
