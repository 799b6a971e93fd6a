package main

//blockfall:delete kicks

// kickSteps lists the sideways steps that a turn may use.
// Each step starts where the one before it ended.
var kickSteps = []int{0, +1, -2, +3, -4}

// abs returns n without its sign.
func abs(n int) int {
	return max(n, -n)
}
