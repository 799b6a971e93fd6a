package main

// settle lets every block fall straight down, as far as it can.
func (b *board) settle() {
	for x := range boardWidth {
		landing := boardHeight - 1
		for y := boardHeight - 1; y >= 0; y-- {
			if b[y][x] != empty {
				b[landing][x], b[y][x] = b[y][x], b[landing][x]
				landing--
			}
		}
	}
}
