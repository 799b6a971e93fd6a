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
	settleTime    = time.Second
	idleTime      = 3 * time.Second
)

// figures holds what was measured of one game.
type figures struct {
	delays []float64 // in ms, for each move

	// These have a value for each round.
	bytes, memory   []float64
	playing, paused []float64 // wake-ups a second
	pausedOutput    []float64 // bytes
}

// play runs the games side by side.
func (b *bench) play() error {
	games, err := b.lineUp()
	if err != nil {
		return err
	}
	all := make([]figures, len(games))
	for _, seed := range seeds {
		if err := b.round(games, seed, all); err != nil {
			return err
		}
	}
	b.reportPlay(games, all)
	return nil
}

// round starts all the games, leaves them alone, moves their pieces in turn,
// and pauses them.
func (b *bench) round(games []game, seed int, all []figures) error {
	var sessions []*session
	for _, g := range games {
		s, err := g.start(b.dir, seed)
		if err != nil {
			return err
		}
		defer s.term.Close()
		sessions = append(sessions, s)
	}
	playing, _, err := idle(sessions)
	if err != nil {
		return err
	}

	sizes := make([][]float64, len(games))
	start := time.Now()
	for move := range movesPerRound {
		for i, s := range sessions {
			before := s.written.Load()
			delay, err := s.move(move)
			if err != nil {
				return err
			}
			if time.Since(start) > movesTime {
				return errors.New("the moves take too long: a game ignores the arrows, or the computer is too busy")
			}
			time.Sleep(moveGap)
			all[i].delays = append(all[i].delays, 1000*delay.Seconds())
			sizes[i] = append(sizes[i], float64(s.written.Load()-before))
		}
	}

	for _, s := range sessions {
		if err := s.pause(); err != nil {
			return err
		}
	}
	paused, output, err := idle(sessions)
	if err != nil {
		return err
	}
	for i, s := range sessions {
		memory, err := peakMemory(s.term.Process().Pid)
		if err != nil {
			return err
		}
		f := &all[i]
		f.bytes = append(f.bytes, median(sizes[i])) // the median leaves out gravity's frames
		f.memory = append(f.memory, memory)
		f.playing = append(f.playing, playing[i])
		f.paused = append(f.paused, paused[i])
		f.pausedOutput = append(f.pausedOutput, output[i])
	}
	return nil
}

// idle presses no key for a while, and returns each game's wake-ups a second
// and bytes of output.
func idle(sessions []*session) (wakeUps, output []float64, err error) {
	wakeUps, output = make([]float64, len(sessions)), make([]float64, len(sessions))
	count := func(sign float64) error {
		for i, s := range sessions {
			n, err := sleeps(s.term.Process().Pid)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			wakeUps[i] += sign * n
			output[i] += sign * float64(s.written.Load())
		}
		return nil
	}
	time.Sleep(settleTime)
	if err := count(-1); err != nil {
		return nil, nil, err
	}
	time.Sleep(idleTime)
	err = count(+1)
	for i := range wakeUps {
		wakeUps[i] /= idleTime.Seconds()
	}
	return wakeUps, output, err
}

func (b *bench) reportPlay(games []game, all []figures) {
	var delays, bytes []float64
	for i, f := range all {
		delays, bytes = append(delays, median(f.delays)), append(bytes, mean(f.bytes))
		b.games = append(b.games, []string{
			games[i].name, fmt.Sprintf("%.2f ms", delays[i]), fmt.Sprintf("%.0f", bytes[i]),
			fmt.Sprintf("%.1f", mean(f.playing)), fmt.Sprintf("%.1f", mean(f.paused)), fmt.Sprintf("%.1f MiB", slices.Max(f.memory)),
		})
	}

	delay := max(delays[classic], delays[modern])
	b.target("Key to first byte, against bare termbox", "at most 1.2 ×", delay <= 1.2*delays[bare], "%.2f ×", delay/delays[bare])
	fastest := slices.Min(delays)
	b.target("Key to first byte, against the fastest", "at most 2 ×", delay <= 2*fastest, "%.2f ×", delay/fastest)
	if len(games) > bare+1 { // one block is not a game, so only the peers count
		leanest := slices.Min(bytes[bare+1:])
		b.target("Bytes a move, classic, against the leanest other game", "at most 1 ×", bytes[classic] <= leanest, "%.2f ×", bytes[classic]/leanest)
	}
	playing := max(mean(all[classic].playing), mean(all[modern].playing))
	b.target("Wake-ups a second, level 1, no keys", "at most 15", playing <= 15, "%.1f", playing)
	paused := max(mean(all[classic].paused), mean(all[modern].paused))
	output := slices.Max(slices.Concat(all[classic].pausedOutput, all[modern].pausedOutput))
	b.target("Wake-ups a second, paused", "0, and no output", paused == 0 && output == 0, "%.1f, and %.0f bytes", paused, output)
}

// memory measures a long game, in which Go's garbage collector has had to work.
func (b *bench) memory() error {
	const moves = 30_000
	games, err := b.lineUp()
	if err != nil {
		return err
	}
	g := games[modern]
	g.args = append(g.args, "-mode", "endless")
	s, err := g.start(b.dir, seeds[0])
	if err != nil {
		return err
	}
	defer s.term.Close()
	for i := range moves {
		if _, err := s.move(i); err != nil {
			return err
		}
	}
	peak, err := peakMemory(s.term.Process().Pid)
	if err != nil {
		return err
	}
	b.target(fmt.Sprintf("Peak memory after %d keys", moves), "at most 8 MiB", peak <= 8, "%.1f MiB", peak)
	return nil
}
