package main

// show draws the screen, if the window is big enough for it.
func show() {
	var b board
	terminal.Show(screenWidth, screenHeight, func() {
		cols, rows := termbox.Size()
		left, top := margins(cols, rows)
		set := shifted(termbox.SetCell, left, top)
		drawWalls(set)
		drawBoard(set, b)
		drawHelp(set)
	})
}
