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
	name := flag.String("bot", bots[0].String(), fmt.Sprint("the `name` of a bot: one of ", bots))
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "not a flag:", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	who, err := findBot(*name)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}

	r := &records{path: *path}
	err = run(&player{game: newGame(*seed), bot: who}, r)
	r.report()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Thanks for playing!")
}

// run takes over the terminal until the player quits.
func run(g *player, r *records) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	play(g, r, events)
	return nil
}

// show draws the game, and reports whether the window is big enough for it.
func show(g *player, r *records) bool {
	return terminal.Show(screenWidth, screenHeight+1, func() {
		g.draw(termbox.SetCell)
		if g.state == asking {
			r.draw(termbox.SetCell)
		}
	})
}

// play waits for whatever happens next, and passes it on to the game.
func play(g *player, r *records, events <-chan termbox.Event) {
	defer g.leave()
	interval := g.interval()
	ticker := time.NewTicker(interval)
	var flashEnd <-chan time.Time // nil unless rows are flashing
	for g.state != finished {
		g.update()
		r.note(g.game)
		visible := show(g, r)
		keys := events
		if g.flashing() {
			keys = nil // they wait in line until the flash is over
			if flashEnd == nil {
				flashEnd = time.After(flashTime)
			}
		}
		if g.interval() != interval {
			interval = g.interval()
			ticker.Reset(interval)
		}
		select {
		case ev := <-keys:
			if terminal.IsQuit(ev) {
				return
			}
			if visible {
				g.press(ev)
			}
		case <-ticker.C:
			if visible && !g.flashing() {
				g.tick()
			}
		case <-flashEnd:
			flashEnd = nil
			g.endFlash()
		case best := <-g.thought.answer:
			g.follow(best)
		}
	}
}
