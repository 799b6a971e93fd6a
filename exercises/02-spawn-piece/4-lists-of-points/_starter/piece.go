package main

//blockfall:change piece.go "the matrix is" -> "the shape is"
//blockfall:change piece.go "boardWidth - len(s)) /" -> "boardWidth - s.width()) /"

// A shape lists the positions of its blocks, from its own top left corner.
type shape []point

// shapes holds each kind of piece as it spawns.
var shapes = map[rune]shape{
	'I': {{0, 1}, {1, 1}, {2, 1}, {3, 1}},
	'J': {{0, 0}, {0, 1}, {1, 1}, {2, 1}},
	// TODO: give each of these its four points.
	'L': {{0, 0}},
	'O': {{0, 0}},
	'S': {{0, 0}},
	'T': {{0, 0}},
	'Z': {{0, 0}},
}

// cells returns the positions of the piece's blocks in the well.
func (p piece) cells() []point {
	// TODO: these points are not yet moved to where the piece is.
	return p.shape
}

// width returns the number of cells from the left edge of s to its right edge.
func (s shape) width() int {
	// TODO: write this.
	return 0
}
