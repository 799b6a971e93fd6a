package main

// show draws the screen, if the window is big enough for it.
func show() {
	var b board
	b[boardHeight-2][2] = 'L'
	for x := range 3 {
		b[boardHeight-1][x] = 'L'
	}
	terminal.Show(screenWidth, screenHeight, func() {
		drawWalls(termbox.SetCell)
		drawBoard(termbox.SetCell, b)
		drawHelp(termbox.SetCell)
	})
}
