// Package bot plays Blockfall. It tries every place that the falling piece can
// reach by turning, shifting and dropping, and picks the one that leaves the
// best board. It does not hold, and it does not look at the next piece.
package bot

import (
	"math"

	"example.com/blockfall/final/rules"
)

// turns lists the ways to reach each of the four turns of a piece.
var turns = [][]rules.Action{
	{},
	{rules.Clockwise},
	{rules.CounterClockwise},
	{rules.Clockwise, rules.Clockwise},
}

// Plan appends to actions what a player should do with the falling piece, and
// returns the result. The last action is Drop. The game must not have ended.
func Plan(actions []rules.Action, g *rules.Game) []rules.Action {
	if g.State() == rules.Paused {
		actions = append(actions, rules.Pause)
	}
	start := len(actions)
	board := gridOf(g.Board())
	best := math.Inf(-1)
	for _, turn := range turns {
		turned := g.Piece()
		for _, a := range turn {
			turned, _ = g.Try(turned, a)
		}
		for _, side := range []rules.Action{rules.Left, rules.Right} {
			p, ok := turned, true
			for shifts := 0; ok; shifts++ {
				landed, _ := g.Try(p, rules.Drop)
				if value := board.after(landed).value(); value > best {
					best = value
					actions = append(actions[:start], turn...)
					for range shifts {
						actions = append(actions, side)
					}
				}
				p, ok = g.Try(p, side)
			}
		}
	}
	return append(actions, rules.Drop)
}
