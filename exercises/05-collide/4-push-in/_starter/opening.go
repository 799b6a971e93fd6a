package main

// arrange sets up the position in which this exercise opens.
// The tests do not use it.
func (g *game) arrange() {
	rows := []string{
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
		"........OO",
	}
	top := boardHeight - len(rows)
	for y, row := range rows {
		for x, ch := range row {
			if ch != '.' {
				g.board[top+y][x] = ch
			}
		}
	}
	g.piece = newPiece('I')
	g.piece.shape = clockwise(g.piece.shape)
	g.piece.x = -2
}
