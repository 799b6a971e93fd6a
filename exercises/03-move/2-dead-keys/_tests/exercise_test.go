package main

func TestEachKeyReachesTheGame(t *testing.T) {
	t.Run("left", func(t *testing.T) {
		check(t, newPiece('J'), "left", `
			.@........   @.........
			.@@@......   @@@.......`)
	})
	t.Run("right", func(t *testing.T) {
		check(t, newPiece('J'), "right", `
			@.........   .@........
			@@@.......   .@@@......`)
	})
	t.Run("down", func(t *testing.T) {
		check(t, newPiece('J'), "down", `
			.@........   ..........
			.@@@......   .@........
			..........   .@@@......`)
	})
	t.Run("space", func(t *testing.T) {
		check(t, newPiece('J'), "space", `
			.@........   ..........
			.@@@......   ..........`)
	})
}
