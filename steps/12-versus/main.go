// Blockfall is a game of falling blocks for the terminal.
package main

import (
	"errors"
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
	hostAt := flag.String("host", "", "wait for a friend at this `address`, such as :4000")
	joinAt := flag.String("join", "", "play the friend who waits at this `address`")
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
	if *hostAt != "" && *joinAt != "" {
		fmt.Fprintln(os.Stderr, "use -host or -join, but not both")
		os.Exit(2)
	}

	var l *link
	switch {
	case *hostAt != "":
		l, err = host(*hostAt, *seed, os.Stdout)
	case *joinAt != "":
		l, err = join(*joinAt)
	default:
		l = challenge(who, *seed)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}

	r := &records{path: *path}
	g := newMatch(l.seed, who)
	err = run(g, l, r)
	r.report()
	if g.wins+g.losses > 0 {
		fmt.Printf("You won %d, and lost %d.\n", g.wins, g.losses)
	}
	if errors.Is(err, errLeft) {
		fmt.Println("Your opponent has left.")
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Thanks for playing!")
}

// run takes over the terminal until one of the players quits.
func run(g *match, l *link, r *records) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	return play(g, l, events, func() bool {
		r.note(g.game)
		return show(g, r)
	})
}

// show draws the game, and reports whether the window is big enough for it.
func show(g *match, r *records) bool {
	return terminal.Show(matchWidth, screenHeight+1, func() {
		g.draw(termbox.SetCell)
		if g.state == asking {
			r.draw(termbox.SetCell)
		}
	})
}

// play waits for whatever happens next, and passes it on to the game.
// Before each wait it calls look, which reports whether the game can be seen.
func play(g *match, l *link, events <-chan termbox.Event, look func() bool) error {
	l.open()
	defer l.close()
	defer g.leave()
	interval := g.interval()
	ticker := time.NewTicker(interval)
	beats := time.NewTicker(time.Second)
	var flashEnd <-chan time.Time // nil unless rows are flashing
	for g.state != finished {
		g.update()
		visible := look()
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
		var out chan<- message // nil unless there is something to send
		var first message
		if len(g.outbox) > 0 {
			out, first = l.out, g.outbox[0]
		}
		select {
		case ev := <-keys:
			if terminal.IsQuit(ev) {
				return nil
			}
			if visible {
				g.press(ev)
			}
		case <-ticker.C:
			if !g.flashing() { // a small window is no pause: the opponent plays on
				g.tick()
			}
		case <-flashEnd:
			flashEnd = nil
			g.endFlash()
		case best := <-g.thought.answer:
			g.follow(best)
		case out <- first:
			g.outbox = g.outbox[1:]
		case msg, ok := <-l.in:
			if !ok {
				return l.err
			}
			g.receive(msg)
		case <-beats.C:
			if err := g.beat(); err != nil {
				return err
			}
		}
	}
	return nil
}
