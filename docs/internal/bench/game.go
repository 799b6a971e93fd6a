package main

import (
	"fmt"
	"log"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

// A game is a program to measure, and the way to start playing it.
type game struct {
	name, program string
	args          string   // in which SEED stands for the round's seed
	plainArrows   bool     // it does not ask for the keypad's mode, so arrows come as Esc [
	menus         []string // text to wait for and answer with Enter, in order
	playing       string   // text that is on the screen during play
	paused        string   // and after p; "" is on any screen

	term    *termtest.Term // while it runs
	written atomic.Int64   // how many bytes it has written
	arrived chan time.Time // when the first of them came, since it was last emptied

	figures
}

// The first three games are always these. Any that follow are peers.
const classic, modern, bare = 0, 1, 2

// final returns the final game under these rules.
func (b *bench) final(rules string) *game {
	return &game{
		name: "final, " + rules, program: b.dir + "/final", args: "-seed SEED -rules " + rules,
		menus: []string{"q quits"}, playing: "SCORE", paused: "PAUSED",
	}
}

// lineUp returns our games, and those of Debian's that are installed. Other
// programs have the same names, so PATH is no guide.
func (b *bench) lineUp() []*game {
	games := []*game{b.final("classic"), b.final("modern"), {name: "bare termbox", program: b.dir + "/bare", playing: "[]"}}
	for _, peer := range []*game{
		{name: "vitetris", program: "/usr/games/vitetris", menus: []string{"1-Player", "Input Setup", "PRESS KEY"}, playing: "Sum 0001", paused: "PAUSE", plainArrows: true},
		{name: "tint", program: "/usr/games/tint", args: "-l 1", playing: "STATISTICS", paused: "Paused"},
		{name: "bastet", program: "/usr/games/bastet", menus: []string{"Play!"}, playing: "Score:", paused: "Press SPACE"},
	} {
		if _, err := os.Stat(peer.program); err == nil {
			games = append(games, peer)
		} else {
			log.Printf("left out: %s is not installed", peer.program)
		}
	}
	return games
}

// start starts g, with home as the place for its files, and passes its menus.
func (g *game) start(home string, seed int) (err error) {
	arrived := make(chan time.Time, 1)
	g.arrived = arrived
	g.term, err = termtest.Start(g.program, termtest.Options{
		Args: strings.Fields(strings.Replace(g.args, "SEED", fmt.Sprint(seed), 1)),
		Env:  []string{"HOME=" + home, "XDG_CONFIG_HOME=" + home},
		OnOutput: func(output []byte) {
			g.written.Add(int64(len(output)))
			select {
			case arrived <- time.Now():
			default:
			}
		},
	})
	if err != nil {
		return err
	}
	key := "" // the first menu needs none
	for _, text := range append(g.menus, g.playing) {
		if err := g.press(key, text); err != nil {
			g.term.Close()
			return err
		}
		key = termtest.Enter
	}
	return nil
}

// press presses a key, and waits for text.
func (g *game) press(key, text string) error {
	g.term.Send(key) // if that fails, so does the wait
	if _, err := g.term.WaitForText(text); err != nil {
		return fmt.Errorf("%s: %w", g.name, err)
	}
	return nil
}

// move presses Left if i is even and else Right, and returns the time until
// the first byte of the answer.
func (g *game) move(i int) (time.Duration, error) {
	if len(g.arrived) > 0 {
		<-g.arrived
	}
	key := []string{termtest.Left, termtest.Right}[i%2]
	if g.plainArrows {
		key = strings.Replace(key, "O", "[", 1)
	}
	limit := time.After(10 * time.Second)
	start := time.Now()
	g.term.Send(key) // if that fails, no answer comes
	select {
	case at := <-g.arrived:
		return at.Sub(start), nil
	case <-limit:
		return 0, fmt.Errorf("%s does not answer a key, and shows:\n%s", g.name, g.term.Screen())
	}
}
