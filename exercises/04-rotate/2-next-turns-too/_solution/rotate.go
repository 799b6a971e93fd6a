package main

// clone returns a copy of s that shares no row with it.
func clone(s shape) shape {
	var c shape
	for _, row := range s {
		c = append(c, slices.Clone(row))
	}
	return c
}
