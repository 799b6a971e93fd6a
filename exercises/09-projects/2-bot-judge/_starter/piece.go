package main

// cells returns the positions of the piece's blocks in the well.
func (p piece) cells() []point {
	cells := make([]point, 0, 4) // room for all four at once: the bot calls this very often
	for y, row := range p.shape {
		for x, block := range row {
			if block == 1 {
				cells = append(cells, point{p.x + x, p.y + y})
			}
		}
	}
	return cells
}
