package main

// halfTurn returns s after a half turn.
func halfTurn(s shape) shape {
	t := clone(s)
	slices.Reverse(t)
	for _, row := range t {
		slices.Reverse(row)
	}
	return t
}
