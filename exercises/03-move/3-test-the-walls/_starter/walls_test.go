package main

func TestLeftMovesOneCell(t *testing.T) {
	check(t, newPiece('T'), "left", `
		....@.....   ...@......
		...@@@....   ..@@@.....`)
}
