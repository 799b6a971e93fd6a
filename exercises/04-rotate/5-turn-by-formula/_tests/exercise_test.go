package main

// turningSquares has a line of pictures for each size of square.
// Each picture is a quarter turn clockwise from the one on its left.
var turningSquares = [][]string{
	{
		"#.. .## ... .#. #..",
		"### .#. ### .#. ###",
		"... .#. ..# ##. ...",
	}, {
		".... ..#. .... .#.. ....",
		"#### ..#. .... .#.. ####",
		".... ..#. #### .#.. ....",
		".... ..#. .... .#.. ....",
	}, {
		"## ## ## ## ##",
		"## ## ## ## ##",
	},
}

func TestClockwiseBlocks(t *testing.T) {
	for _, line := range turningSquares {
		for n := range 4 {
			expectTurnOfBlocks(t, "clockwise", clockwise, squareNumber(line, n), squareNumber(line, n+1))
		}
	}
}

func TestCounterClockwiseBlocks(t *testing.T) {
	for _, line := range turningSquares {
		for n := 4; n > 0; n-- {
			expectTurnOfBlocks(t, "counterClockwise", counterClockwise, squareNumber(line, n), squareNumber(line, n-1))
		}
	}
}

// expectTurnOfBlocks turns the blocks of one picture, and expects the other.
func expectTurnOfBlocks(t *testing.T, name string, turn func([]point, int) []point, before, want []string) {
	t.Helper()
	var blocks []point
	for y, row := range before {
		for x, ch := range row {
			if ch == '#' {
				blocks = append(blocks, point{x, y})
			}
		}
	}
	size := len(before)
	given := slices.Clone(blocks)
	result := turn(given, size)
	if got := squareOfBlocks(result, size); !slices.Equal(got, want) || len(result) != len(blocks) {
		t.Fatalf("%s(%v, %d) returned %v:%s", name, blocks, size, result, sideBySide(before, want, got))
	}
	if !slices.Equal(given, blocks) {
		t.Fatalf("%s has changed the slice that it was given:%s", name, sideBySide(nil, before, squareOfBlocks(given, size)))
	}
}

// squareNumber returns picture n of a line of pictures.
func squareNumber(line []string, n int) []string {
	var rows []string
	for _, text := range line {
		rows = append(rows, strings.Fields(text)[n])
	}
	return rows
}

// squareOfBlocks draws those of the blocks that are inside the square.
func squareOfBlocks(blocks []point, size int) []string {
	rows := make([]string, size)
	for y := range size {
		for x := range size {
			if slices.Contains(blocks, point{x, y}) {
				rows[y] += "#"
			} else {
				rows[y] += "."
			}
		}
	}
	return rows
}
