package main

// kinds names the seven pieces, after the letters that they look like.
const kinds = "IJLOSTZ"

// A shape is a square matrix in which 1 is a block. Row y is s[y].
type shape [][]int

// shapes holds each kind of piece as it spawns.
var shapes = map[rune]shape{
	'I': {
		{0, 0, 0, 0},
		{1, 1, 1, 1},
		{0, 0, 0, 0},
		{0, 0, 0, 0},
	},
	'J': {
		{1, 0, 0},
		{1, 1, 1},
		{0, 0, 0},
	},
	'L': {
		{0, 0, 1},
		{1, 1, 1},
		{0, 0, 0},
	},
	'O': {
		{1, 1},
		{1, 1},
	},
	'S': {
		{0, 1, 1},
		{1, 1, 0},
		{0, 0, 0},
	},
	'T': {
		{0, 1, 0},
		{1, 1, 1},
		{0, 0, 0},
	},
	'Z': {
		{1, 1, 0},
		{0, 1, 1},
		{0, 0, 0},
	},
}

// A piece is a shape at a place in the well.
type piece struct {
	kind  rune
	shape shape
	x, y  int // where the top left corner of the matrix is
}

// newPiece returns a piece that stands centred at the top of the well.
func newPiece(kind rune) piece {
	s := shapes[kind]
	return piece{kind: kind, shape: s, x: (boardWidth - len(s)) / 2, y: 0}
}

// A point is the position of a cell.
type point struct {
	x, y int
}

// cells returns the positions of the piece's blocks in the well.
func (p piece) cells() []point {
	var cells []point
	for y, row := range p.shape {
		for x, block := range row {
			if block == 1 {
				cells = append(cells, point{p.x + x, p.y + y})
			}
		}
	}
	return cells
}
