package main

// run takes over the terminal until the player quits.
func run() error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	current := 0
	for ev := range events {
		if terminal.IsQuit(ev) {
			break
		}
		if ev.Ch == 't' { // ev.Ch is the letter that was pressed
			current = nextTheme(current)
		}
		show(themes[current])
	}
	return nil
}

// show draws the screen, if the window is big enough for it.
func show(tiles theme) {
	var b board
	b[boardHeight-2][2] = 'L'
	for x := range 3 {
		b[boardHeight-1][x] = 'L'
	}
	terminal.Show(screenWidth, screenHeight, func() {
		drawWalls(termbox.SetCell, tiles)
		drawBoard(termbox.SetCell, b, tiles)
		drawHelp(termbox.SetCell)
	})
}
