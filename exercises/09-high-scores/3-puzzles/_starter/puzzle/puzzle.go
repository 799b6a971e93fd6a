// Package puzzle reads a pile of blocks that someone has typed.
package puzzle

import (
	"errors"
	"io"
)

// Cells lists the characters that a row may have. The dot is an empty cell.
const Cells = ".IJLOSTZ"

// ErrBadRow means that a line is not a row that can lie in the well.
var ErrBadRow = errors.New("not a row of the well")

// Read returns the rows of a puzzle, from the top down. Each has width cells.
func Read(r io.Reader, width int) ([]string, error) {
	// TODO: write this.
	return nil, nil
}
