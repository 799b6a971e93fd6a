// Bare is the least that a termbox game can do: it moves one block sideways.
// The benchmark runs it to show what termbox and Go cost by themselves.
package main

import (
	"fmt"
	"os"

	"github.com/nsf/termbox-go"
)

func main() {
	if err := termbox.Init(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer termbox.Close()

	for x := 10; ; {
		termbox.Clear(termbox.ColorDefault, termbox.ColorDefault)
		termbox.SetCell(x, 0, '[', termbox.ColorRed, termbox.ColorDefault)
		termbox.SetCell(x+1, 0, ']', termbox.ColorRed, termbox.ColorDefault)
		termbox.Flush()
		switch termbox.PollEvent().Key {
		case termbox.KeyArrowLeft:
			x -= 2
		case termbox.KeyArrowRight:
			x += 2
		case termbox.KeyCtrlC:
			return
		}
	}
}
