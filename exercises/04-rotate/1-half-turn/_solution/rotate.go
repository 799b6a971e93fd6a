package main

// halfTurn returns s upside down.
func halfTurn(s shape) shape {
	t := clone(s)
	slices.Reverse(t)
	for _, row := range t {
		slices.Reverse(row)
	}
	return t
}
