package main

// halfTurn returns s after a half turn.
func halfTurn(s shape) shape {
	// TODO: return a turned copy.
	return s
}
