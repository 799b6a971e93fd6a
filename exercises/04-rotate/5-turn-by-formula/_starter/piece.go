package main

//blockfall:change piece.go "kind, shape: s, x" -> "kind, blocks: blocksOf(s), size: len(s), x"

// A piece is a list of blocks in a square, at a place in the well.
type piece struct {
	kind   rune
	blocks []point // counted from the top left corner of the square
	size   int     // the width and the height of the square
	x, y   int     // where the top left corner of the square is
}

// cells returns the positions of the piece's blocks in the well.
func (p piece) cells() []point {
	var cells []point
	for _, b := range p.blocks {
		cells = append(cells, point{p.x + b.x, p.y + b.y})
	}
	return cells
}

// blocksOf returns the positions of the blocks in s.
func blocksOf(s shape) []point {
	var blocks []point
	for y, row := range s {
		for x, block := range row {
			if block == 1 {
				blocks = append(blocks, point{x, y})
			}
		}
	}
	return blocks
}
