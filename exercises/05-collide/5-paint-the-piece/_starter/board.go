package main

// A board holds every block in the well, also those of the falling piece.
// The cell at x, y is b[y][x]. It is empty, or it holds the letter of a piece.
type board [boardHeight][boardWidth]rune

// erase takes the blocks of p out of the board.
func (b *board) erase(p piece) {
	// TODO: empty the cells of p.
}
