// Blockfall is a game of falling blocks for the terminal.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the same seed deals the same pieces")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	err := run(newGame(*seed))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run takes over the terminal until the player quits.
func run(g *game) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	visible := false
	for ev := range events {
		if terminal.IsQuit(ev) {
			break
		}
		if visible {
			g.press(ev)
		}
		visible = show(g)
	}
	return nil
}

// show draws the game, and reports whether the window is big enough for it.
func show(g *game) bool {
	return terminal.Show(screenWidth, screenHeight, func() {
		g.draw(termbox.SetCell)
	})
}
