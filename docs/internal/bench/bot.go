package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"example.com/blockfall/final/rules"
)

const botPieces = 1_000_000

// bot measures the game with no terminal.
func (b *bench) bot() error {
	var out bytes.Buffer
	cmd := exec.Command(b.dir+"/final", "-bot", "-json", "-mode", "endless", "-seed", "1", "-pieces", fmt.Sprint(botPieces))
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GOMAXPROCS=1"), &out, os.Stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	var peaks []float64
	for {
		peak, err := peakMemory(cmd.Process.Pid)
		if err != nil { // it has ended
			break
		}
		peaks = append(peaks, peak)
		time.Sleep(20 * time.Millisecond)
	}
	if err := cmd.Wait(); err != nil {
		return err
	}
	var state struct{ Pieces int }
	if err := json.Unmarshal(out.Bytes(), &state); err != nil {
		return err
	}
	if state.Pieces != botPieces || len(peaks) == 0 {
		return errors.New("the bot stopped early")
	}

	early, last := peaks[len(peaks)/10], peaks[len(peaks)-1]
	b.target("Peak memory over a million pieces", "at most 8 MiB, and flat", last <= 8 && last-early < 0.5,
		"%.1f MiB after a tenth, %.1f MiB at the end", early, last)
	speed := botPieces / (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	b.target("Bot, pieces a second on one core", "at least 10000", speed >= 10_000, "%.0f", speed)
	return b.allocations()
}

// allocations counts the allocations of every kind of move, under both rules.
func (b *bench) allocations() error {
	actions := []rules.Action{rules.Left, rules.Clockwise, rules.Hold, rules.Right, rules.CounterClockwise, rules.Down, rules.Drop}
	total := 0.0
	for _, setup := range []rules.Setup{{Rules: rules.Classic}, {Rules: rules.Modern}} {
		setup.Mode = rules.Endless
		g, err := rules.New(setup)
		if err != nil {
			return err
		}
		total += testing.AllocsPerRun(10, func() {
			for i := range 1000 {
				g.Do(actions[i%len(actions)])
			}
		})
	}
	b.target("Allocations in 2000 moves in the rules", "0", total == 0, "%.0f", total)
	return nil
}
