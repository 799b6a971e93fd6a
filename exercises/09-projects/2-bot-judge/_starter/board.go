package main

// The size of the well, in cells. It is short, so that even a good bot loses.
const (
	boardWidth  = 10
	boardHeight = 8
)
