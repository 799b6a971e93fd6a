package main

// turnTable holds the four shapes of each kind of piece, in clockwise order.
var turnTable = makeTurnTable()

// makeTurnTable works out every shape that a piece can have.
func makeTurnTable() map[rune][4]shape {
	table := map[rune][4]shape{}
	// TODO: fill the table.
	return table
}

// rotated returns a copy of p after a quarter turn.
// quarters is +1 for clockwise, or -1 for counter-clockwise.
func (p piece) rotated(quarters int) piece {
	// TODO: change p.turn, and look up p.shape.
	return p
}
