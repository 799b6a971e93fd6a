package main

// shapes holds each kind of piece as it spawns.
var shapes = map[rune]shape{
	'I': {{0, 1}, {1, 1}, {2, 1}, {3, 1}},
	'J': {{0, 0}, {0, 1}, {1, 1}, {2, 1}},
	'L': {{2, 0}, {0, 1}, {1, 1}, {2, 1}},
	'O': {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
	'S': {{1, 0}, {2, 0}, {0, 1}, {1, 1}},
	'T': {{1, 0}, {0, 1}, {1, 1}, {2, 1}},
	'Z': {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
}

// cells returns the positions of the piece's blocks in the well.
func (p piece) cells() []point {
	var cells []point
	for _, c := range p.shape {
		cells = append(cells, point{p.x + c.x, p.y + c.y})
	}
	return cells
}

// width returns the number of cells from the left edge of s to its right edge.
func (s shape) width() int {
	w := 0
	for _, c := range s {
		w = max(w, c.x+1)
	}
	return w
}
