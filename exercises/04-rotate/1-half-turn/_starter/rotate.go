package main

// halfTurn returns s upside down.
func halfTurn(s shape) shape {
	// TODO: return a turned copy.
	return s
}
