package main

func TestHowFarATurnKicks(t *testing.T) {
	tests := []struct {
		name          string
		piece         piece
		key, pictures string
	}{
		{"x turns the I at the right wall", turned('I', 3), "x", `
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........
			.........@   ..........`},
		{"so does z", turned('I', 3), "z", `
			.........@   ..........
			.........@   ..........
			.........@   ......@@@@
			.........@   ..........`},
		{"x turns the I beside a tower", turned('I', 3), "x", `
			...@#.....   ....#.....
			...@#.....   @@@@#.....
			...@#.....   ....#.....
			...@#.....   ....#.....`},
		{"the I tries two right before two left", newPiece('I'), "x", `
			..........   ....@.....
			@@@@......   ....@.....
			..........   ....@.....
			.###......   .###@.....`},
		{"the I may not go three", turned('I', 1), "x", `
			@.........   @.........
			@.........   @.........
			@#........   @#........
			@#........   @#........`},
		{"a T may not go two to the right", turned('T', 2), "x", `
			###......#   ###......#
			@@@......#   @@@......#
			.@.......#   .@.......#`},
		{"a T may not go two to the left", turned('T', 2), "z", `
			#......###   #......###
			#......@@@   #......@@@
			#.......@.   #.......@.`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check(t, test.piece, test.key, test.pictures)
		})
	}
}
