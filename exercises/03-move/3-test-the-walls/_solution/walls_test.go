package main

func TestTheLeftWall(t *testing.T) {
	check(t, newPiece('I'), "left left", `
		.@@@@.....   @@@@......`)
	check(t, newPiece('O'), "left left", `
		.@@.......   @@........
		.@@.......   @@........`)
}

func TestTheRightWall(t *testing.T) {
	check(t, newPiece('I'), "right right", `
		.....@@@@.   ......@@@@`)
	check(t, newPiece('O'), "right right", `
		.......@@.   ........@@
		.......@@.   ........@@`)
}

func TestAPieceReachesTheFloor(t *testing.T) {
	check(t, newPiece('T'), "down", `
		.@........   ..........
		@@@.......   .@........
		..........   @@@.......`)
}

func TestAtTheFloorThePieceVanishes(t *testing.T) {
	check(t, newPiece('T'), "down", `
		.@........   ..........
		@@@.......   ..........`)
}
