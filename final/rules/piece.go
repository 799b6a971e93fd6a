package rules

import "strings"

// A Kind is the letter of a piece, one of IJLOSTZ, or what a cell holds.
type Kind byte

// Two kinds are found in cells, but are no piece.
const (
	Empty Kind = 0   // no block, or no piece
	Gray  Kind = '#' // a block that was there from the start
)

// kinds names the seven pieces, after the letters that they look like.
const kinds = "IJLOSTZ"

// IsPiece reports whether k is one of the seven pieces.
func (k Kind) IsPiece() bool {
	return strings.IndexByte(kinds, byte(k)) >= 0
}

// String returns the letter, or "" for Empty.
func (k Kind) String() string {
	if k == Empty {
		return ""
	}
	return string(rune(k))
}

// A shape is a square matrix in which # is a block. Row y is s[y].
type shape []string

// shapes holds each piece as it spawns, in the order of kinds.
var shapes = [len(kinds)]shape{
	{"....", "####", "....", "...."},
	{"#..", "###", "..."},
	{"..#", "###", "..."},
	{"##", "##"},
	{".##", "##.", "..."},
	{".#.", "###", "..."},
	{"##.", ".##", "..."},
}

// A Point is the position of a cell. X grows to the right and Y downward,
// from the top left visible cell, so the hidden rows have a negative Y.
type Point struct {
	X, Y int
}

// A Piece is a shape at a place in the well.
type Piece struct {
	Kind Kind
	Turn int // clockwise quarter turns since it spawned, 0 to 3
	X, Y int // where the top left corner of the matrix is
}

// newPiece returns a piece that stands centred, with its matrix from row y down.
func newPiece(kind Kind, boardWidth, y int) Piece {
	size := len(shapes[strings.IndexByte(kinds, byte(kind))])
	return Piece{Kind: kind, X: (boardWidth - size) / 2, Y: y}
}

// Cells returns the positions of the piece's blocks, row by row from the top.
// It panics unless p.Kind is a piece and p.Turn is 0 to 3.
func (p Piece) Cells() [4]Point {
	cells := blocks[strings.IndexByte(kinds, byte(p.Kind))][p.Turn]
	for i := range cells {
		cells[i].X += p.X
		cells[i].Y += p.Y
	}
	return cells
}

// moved returns a copy of p that is dx cells to the right and dy cells down.
func (p Piece) moved(dx, dy int) Piece {
	p.X += dx
	p.Y += dy
	return p
}
