package main

import "slices"

// clone returns a copy of s that shares no row with it.
func clone(s shape) shape {
	var c shape
	for _, row := range s {
		c = append(c, slices.Clone(row))
	}
	return c
}

// transposed returns a copy of s in which the rows have become columns.
func transposed(s shape) shape {
	t := clone(s)
	for y := range t {
		for x := range y { // only x < y, so that each pair is swapped once
			t[y][x], t[x][y] = t[x][y], t[y][x]
		}
	}
	return t
}

// clockwise returns s after a quarter turn to the right.
func clockwise(s shape) shape {
	t := transposed(s)
	for _, row := range t {
		slices.Reverse(row)
	}
	return t
}

// counterClockwise returns s after a quarter turn to the left.
func counterClockwise(s shape) shape {
	t := transposed(s)
	slices.Reverse(t)
	return t
}

// kicks lists the sideways moves that a turn may use, in the order to try them.
func kicks(kind rune) []int {
	if kind == 'I' {
		return []int{0, +1, -1, +2, -2}
	}
	return []int{0, +1, -1}
}
