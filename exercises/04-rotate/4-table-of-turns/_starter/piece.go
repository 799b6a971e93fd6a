package main

// A piece is a shape at a place in the well.
type piece struct {
	kind  rune
	shape shape
	turn  int // quarter turns clockwise from the way it spawned, 0 to 3
	x, y  int // where the top left corner of the matrix is
}
