package main

// clone returns a copy of s.
func clone(s shape) shape {
	return slices.Clone(s)
}
