package main

// A grid holds the cells. The cell at x, y is g[y][x].
type grid [][]rune

// What a cell can hold.
const (
	living = '#'
	dead   = '.'
)

// alive reports whether there is a living cell at x, y, which may be outside the grid.
func (g grid) alive(x, y int) bool {
	return y >= 0 && y < len(g) && x >= 0 && x < len(g[y]) && g[y][x] == living
}

// neighbours counts the living cells around x, y.
func (g grid) neighbours(x, y int) int {
	count := 0
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if dx == 0 && dy == 0 {
				continue
			}
			if g.alive(x+dx, y+dy) {
				count++
			}
		}
	}
	return count
}

// next returns the grid one step later. It does not change g.
func (g grid) next() grid {
	after := make(grid, len(g))
	for y := range g {
		after[y] = make([]rune, len(g[y]))
		for x := range g[y] {
			n := g.neighbours(x, y)
			if n == 3 || (n == 2 && g.alive(x, y)) {
				after[y][x] = living
			} else {
				after[y][x] = dead
			}
		}
	}
	return after
}
