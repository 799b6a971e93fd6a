// Blockfall is a game of falling blocks for the terminal.
package main

import (
	"fmt"
	"os"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func main() {
	err := run()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run takes over the terminal until the player quits.
func run() error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	for ev := range events {
		if terminal.IsQuit(ev) {
			break
		}
		show()
	}
	return nil
}

// show draws the screen, if the window is big enough for it.
func show() {
	var b board
	terminal.Show(screenWidth, screenHeight, func() {
		drawWalls(termbox.SetCell)
		drawBoard(termbox.SetCell, b)
		drawHelp(termbox.SetCell)
	})
}
