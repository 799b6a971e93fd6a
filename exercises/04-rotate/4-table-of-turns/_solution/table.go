package main

// makeTurnTable works out every shape that a piece can have.
func makeTurnTable() map[rune][4]shape {
	table := map[rune][4]shape{}
	for kind, s := range shapes {
		var four [4]shape
		for n := range four {
			four[n] = s
			s = clockwise(s)
		}
		table[kind] = four
	}
	return table
}

// rotated returns a copy of p after a quarter turn.
// quarters is +1 for clockwise, or -1 for counter-clockwise.
func (p piece) rotated(quarters int) piece {
	p.turn = (p.turn + quarters + 4) % 4
	p.shape = turnTable[p.kind][p.turn]
	return p
}
