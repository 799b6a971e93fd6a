package main

// judge gives a mark to a board that a bot could make. Higher is better.
// The piece has locked, and cleared is how many rows that has just removed.
func judge(b board, cleared int) int {
	holes, edges := 0, 0
	for x := range boardWidth {
		covered := false
		for y := range boardHeight {
			block := b[y][x] != empty
			if block {
				covered = true
			} else if covered {
				holes++
			}
			if x > 0 && block != (b[y][x-1] != empty) {
				edges++
			}
		}
	}
	return -4*holes - edges
}
