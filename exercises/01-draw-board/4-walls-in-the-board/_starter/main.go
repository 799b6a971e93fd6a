package main

// show draws the screen, if the window is big enough for it.
func show() {
	b := newBoard()
	b[boardHeight-1][1] = 'T' // the bottom left cell of the well
	terminal.Show(screenWidth, screenHeight, func() {
		drawBoard(termbox.SetCell, b)
		drawHelp(termbox.SetCell)
	})
}
