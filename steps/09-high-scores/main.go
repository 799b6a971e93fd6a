// Blockfall is a game of falling blocks for the terminal.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the same seed deals the same pieces")
	path := flag.String("scores", usualPath(), "keep the high scores in this `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}

	r := &records{path: *path}
	err := run(newGame(*seed), r)
	r.report()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Thanks for playing!")
}

// run takes over the terminal until the player quits.
func run(g *game, r *records) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	play(g, r, events)
	return nil
}

// show draws the game, and reports whether the window is big enough for it.
func show(g *game, r *records) bool {
	return terminal.Show(screenWidth, screenHeight, func() {
		g.draw(termbox.SetCell)
		if g.state == asking {
			r.draw(termbox.SetCell)
		}
	})
}

// play waits for keys and ticks, and passes them on to the game.
func play(g *game, r *records, events <-chan termbox.Event) {
	interval := g.interval()
	ticker := time.NewTicker(interval)
	for g.state != finished {
		r.note(g)
		visible := show(g, r)
		if g.flashing() {
			time.Sleep(flashTime)
			g.endFlash()
			continue
		}
		if g.interval() != interval {
			interval = g.interval()
			ticker.Reset(interval)
		}
		select {
		case ev := <-events:
			if terminal.IsQuit(ev) {
				return
			}
			if visible {
				g.press(ev)
			}
		case <-ticker.C:
			if visible {
				g.tick()
			}
		}
	}
}
