package main

// arrange sets up the position in which this exercise opens.
// The tests do not use it.
func (g *game) arrange() {
	rows := []string{
		"IIII......",
		"I.........",
		"I.........",
		"I.........",
		"I.........",
	}
	top := boardHeight - len(rows)
	for y, row := range rows {
		for x, ch := range row {
			if ch != '.' {
				g.board[top+y][x] = ch
			}
		}
	}
	g.piece = newPiece('O')
}
