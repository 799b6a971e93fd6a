package main

// A board holds the well with its walls and floor. The cell at x, y is
// b[y][x+1]. It is empty, or a wall, or it holds the letter of a piece.
type board [boardHeight + 1][boardWidth + 2]rune

// wall is a cell of a wall or of the floor.
const wall = '#'

// newBoard returns an empty well, with its walls and floor.
func newBoard() board {
	var b board
	// TODO: store the walls and the floor in b.
	return b
}
