package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// seeds has a seed for each round. Under classic rules they start with the
// seven pieces in order, and then again.
var seeds = []int{4, 3, 11, 5, 1, 32, 14, 19, 6, 13, 8, 2, 36, 22}

const (
	movesPerRound = 20
	moveGap       = 15 * time.Millisecond // for the rest of an answer to arrive
	movesTime     = 8 * time.Second       // the limit for a round's moves, which need about 2 s
)

// figures holds what has been measured of a game.
type figures struct {
	delays                 []float64 // in ms, for each move
	bytes, memory          float64
	wakeUps, pausedWakeUps float64 // a second
	pausedBytes            int64
}

// play runs the games side by side.
func (b *bench) play() error {
	games := b.lineUp()
	for i, seed := range seeds {
		if err := b.round(games, seed, i == 0); err != nil {
			return err
		}
	}
	b.reportPlay(games)
	return nil
}

// round starts all the games, leaves them alone, moves their pieces in turn,
// and perhaps pauses them.
func (b *bench) round(games []*game, seed int, pause bool) error {
	rounds := float64(len(seeds))
	for _, g := range games {
		if err := g.start(b.dir, seed); err != nil {
			return err
		}
		defer g.term.Close()
	}
	idle(games, 3*time.Second, func(g *game, wakeUps float64, _ int64) { g.wakeUps += wakeUps / rounds })

	sizes := make([][]float64, len(games))
	start := time.Now()
	for move := range movesPerRound {
		for i, g := range games {
			before := g.written.Load()
			delay, err := g.move(move)
			if err != nil {
				return err
			}
			if time.Since(start) > movesTime {
				return errors.New("the moves take too long: a game ignores the arrows, or the computer is too busy")
			}
			time.Sleep(moveGap)
			g.delays = append(g.delays, 1000*delay.Seconds())
			sizes[i] = append(sizes[i], float64(g.written.Load()-before))
		}
	}

	if pause {
		for _, g := range games {
			if err := g.press("p", g.paused); err != nil {
				return err
			}
		}
		idle(games, 10*time.Second, func(g *game, wakeUps float64, bytes int64) { g.pausedWakeUps, g.pausedBytes = wakeUps, bytes })
	}
	for i, g := range games {
		memory, err := peakMemory(g.term.Process().Pid)
		if err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
		g.memory = max(g.memory, memory)
		g.bytes += median(sizes[i]) / rounds // the median leaves out gravity's frames
	}
	return nil
}

// idle lets the games settle, presses no key for d, and then reports each
// game's wake-ups a second and bytes of output.
func idle(games []*game, d time.Duration, report func(g *game, wakeUps float64, bytes int64)) {
	time.Sleep(time.Second)
	slept, written := make([]float64, len(games)), make([]int64, len(games))
	for i, g := range games {
		slept[i], written[i] = sleeps(g.term.Process().Pid), g.written.Load()
	}
	time.Sleep(d)
	for i, g := range games {
		report(g, (sleeps(g.term.Process().Pid)-slept[i])/d.Seconds(), g.written.Load()-written[i])
	}
}

func (b *bench) reportPlay(games []*game) {
	var delays, bytes []float64
	for i, g := range games {
		delays, bytes = append(delays, median(g.delays)), append(bytes, g.bytes)
		b.games += fmt.Sprintf("| %s | %.2f ms | %.0f | %.1f | %.1f | %.1f MiB |\n", g.name, delays[i], g.bytes, g.wakeUps, g.pausedWakeUps, g.memory)
	}
	delay := max(delays[classic], delays[modern])
	b.ratio("Key to first byte, against bare termbox", "", delay, delays[bare], 1.2)
	b.ratio("Key to first byte, against the fastest", "", delay, slices.Min(delays), 2)
	if peers := bytes[bare+1:]; len(peers) > 0 { // one block is not a game, so only the peers count
		b.ratio("Bytes a move, classic, against the leanest other game", "", bytes[classic], slices.Min(peers), 1)
	}
	c, m := games[classic], games[modern]
	playing := max(c.wakeUps, m.wakeUps)
	b.target("Wake-ups a second, level 1, no keys", "at most 15", playing <= 15, "%.1f", playing)
	paused, output := max(c.pausedWakeUps, m.pausedWakeUps), max(c.pausedBytes, m.pausedBytes)
	b.target("Wake-ups a second, paused", "0, and no output", paused == 0 && output == 0, "%.1f, and %d bytes", paused, output)
}

// memory measures a long game, in which Go's garbage collector has had to work.
func (b *bench) memory() error {
	const moves = 30_000
	g := b.final("modern")
	g.args += " -mode endless"
	if err := g.start(b.dir, seeds[0]); err != nil {
		return err
	}
	defer g.term.Close()
	for i := range moves {
		if _, err := g.move(i); err != nil {
			return err
		}
	}
	peak, err := peakMemory(g.term.Process().Pid)
	if err == nil {
		b.target(fmt.Sprintf("Peak memory after %d keys", moves), "at most 8 MiB", peak <= 8, "%.1f MiB", peak)
	}
	return err
}
