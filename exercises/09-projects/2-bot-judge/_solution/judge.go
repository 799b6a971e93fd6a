package main

// How much each bad thing takes off the mark.
const (
	holeWeight   = 4
	bumpWeight   = 1
	heightWeight = 1
)

// judge gives a mark to a board that the bot could make. Higher is better.
// The piece has locked, and cleared is how many rows that has just removed.
func judge(b board, cleared int) int {
	mark := 0
	for x := range boardWidth {
		mark -= heightWeight * b.height(x)
		mark -= holeWeight * b.holes(x)
		if x > 0 {
			step := b.height(x) - b.height(x-1)
			mark -= bumpWeight * max(step, -step)
		}
	}
	return mark
}

// height returns how far the top block of column x is from the floor.
func (b *board) height(x int) int {
	for y := range boardHeight {
		if b[y][x] != empty {
			return boardHeight - y
		}
	}
	return 0
}

// holes counts the empty cells under the top block of column x.
func (b *board) holes(x int) int {
	holes := 0
	for y := boardHeight - b.height(x); y < boardHeight; y++ {
		if b[y][x] == empty {
			holes++
		}
	}
	return holes
}
