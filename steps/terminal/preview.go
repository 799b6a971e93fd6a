package terminal

import (
	"fmt"
	"os"
)

// Preview shows what draw draws, until the player quits. The picture needs
// width columns and height rows. If the terminal cannot be opened, Preview says
// why, and ends the program with status 1.
//
// Lesson 1 begins with it, and later writes this loop for itself.
func Preview(width, height int, draw func()) {
	events, err := Open()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer Close()

	for ev := range events {
		if IsQuit(ev) {
			return
		}
		Show(width, height, draw)
	}
}
