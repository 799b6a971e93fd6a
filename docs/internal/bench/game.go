package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

// A game is a program to measure, and the way to start playing it.
type game struct {
	name, program string
	args          []string
	seeded        bool     // it takes -seed
	plainArrows   bool     // it does not ask for the keypad's mode, so arrows come as Esc [
	menus         []string // text to wait for and answer with Enter, in order
	playing       string   // text that is on the screen during play
	paused        string   // and after p, or "" if it has no pause
}

const bareDir = "docs/internal/bench/bare"

// The first three games are always these. Any that follow are peers.
const classic, modern, bare = 0, 1, 2

// peers are Debian's games. Other programs have the same names, so PATH is no guide.
var peers = []game{
	{name: "vitetris", program: "/usr/games/vitetris", menus: []string{"1-Player", "Input Setup", "PRESS KEY"}, playing: "Sum 0001", paused: "PAUSE", plainArrows: true},
	{name: "tint", program: "/usr/games/tint", args: []string{"-l", "1"}, playing: "STATISTICS", paused: "Paused"},
	{name: "bastet", program: "/usr/games/bastet", menus: []string{"Play!"}, playing: "Score:", paused: "Press SPACE"},
}

// lineUp returns our games, and the peers that are installed.
func (b *bench) lineUp() ([]game, error) {
	final, err := b.build("final")
	if err != nil {
		return nil, err
	}
	floor, err := b.build(bareDir)
	if err != nil {
		return nil, err
	}
	ours := func(rules string) game {
		return game{
			name: "final, " + rules, program: final, args: []string{"-rules", rules}, seeded: true,
			menus: []string{"q quits"}, playing: "SCORE", paused: "PAUSED",
		}
	}
	games := []game{classic: ours("classic"), modern: ours("modern"), bare: {name: "bare termbox", program: floor, playing: "[]"}}
	for _, peer := range peers {
		if _, err := os.Stat(peer.program); err == nil {
			games = append(games, peer)
		} else {
			fmt.Fprintf(os.Stderr, "left out: %s is not installed\n", peer.program)
		}
	}
	return games, nil
}

// A session is a game that is being played.
type session struct {
	game
	term    *termtest.Term
	written atomic.Int64   // how many bytes the game has written
	arrived chan time.Time // when the first of them came, since it was last emptied
}

// start starts g, with home as the place for its files, and passes its menus.
func (g game) start(home string, seed int) (*session, error) {
	s := &session{game: g, arrived: make(chan time.Time, 1)}
	args := g.args
	if g.seeded {
		args = slices.Concat(args, []string{"-seed", fmt.Sprint(seed)})
	}
	var err error
	s.term, err = termtest.Start(g.program, termtest.Options{
		Args: args,
		Env:  []string{"HOME=" + home, "XDG_CONFIG_HOME=" + home},
		OnOutput: func(output []byte) {
			s.written.Add(int64(len(output)))
			select {
			case s.arrived <- time.Now():
			default:
			}
		},
	})
	if err != nil {
		return nil, err
	}
	for _, menu := range g.menus {
		if err == nil {
			_, err = s.term.WaitForText(menu)
			s.term.Send(termtest.Enter)
		}
	}
	if err == nil {
		_, err = s.term.WaitForText(g.playing)
	}
	if err != nil {
		s.term.Close()
		return nil, fmt.Errorf("%s: %w", g.name, err)
	}
	return s, nil
}

// move presses Left if i is even and else Right, and returns the time until
// the first byte of the answer.
func (s *session) move(i int) (time.Duration, error) {
	select {
	case <-s.arrived:
	default:
	}
	key := []string{termtest.Left, termtest.Right}[i%2]
	if s.plainArrows {
		key = strings.Replace(key, "O", "[", 1)
	}
	limit := time.After(10 * time.Second)
	start := time.Now()
	if err := s.term.Send(key); err != nil {
		return 0, err
	}
	select {
	case at := <-s.arrived:
		return at.Sub(start), nil
	case <-limit:
		return 0, fmt.Errorf("%s does not answer a key, and shows:\n%s", s.name, s.term.Screen())
	}
}

// pause pauses the game, if it can be paused.
func (s *session) pause() error {
	if s.paused == "" {
		return nil
	}
	s.term.Send("p")
	_, err := s.term.WaitForText(s.paused)
	return err
}
