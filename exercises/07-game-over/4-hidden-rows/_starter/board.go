package main

// The size of the board, in cells.
const (
	boardWidth  = 10
	boardHeight = 20 // TODO: add the hidden rows.
	hiddenRows  = 4  // the rows at the top of the board that are not drawn
)
