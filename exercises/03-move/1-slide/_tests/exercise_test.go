package main

func TestKeyASlidesToTheLeftWall(t *testing.T) {
	check(t, newPiece('T'), "a", `
		....@.....   .@........
		...@@@....   @@@.......
		..........   ..........`)
	check(t, newPiece('O'), "a", `
		........@@   @@........
		........@@   @@........`)
	check(t, newPiece('I'), "a", `
		.@@@@.....   @@@@......`)
}

func TestKeyDSlidesToTheRightWall(t *testing.T) {
	check(t, newPiece('T'), "d", `
		....@.....   ........@.
		...@@@....   .......@@@
		..........   ..........`)
	check(t, newPiece('O'), "d", `
		@@........   ........@@
		@@........   ........@@`)
	check(t, newPiece('I'), "d", `
		@@@@......   ......@@@@`)
}

func TestASlideIntoTheWallChangesNothing(t *testing.T) {
	check(t, newPiece('S'), "a", `
		.@@.......   .@@.......
		@@........   @@........`)
	check(t, newPiece('Z'), "d", `
		.......@@.   .......@@.
		........@@   ........@@`)
}
