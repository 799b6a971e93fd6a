package main

import "github.com/nsf/termbox-go"

// A plan is one way to play a piece: turn it, shift it, and drop it.
type plan struct {
	turns  int   // how many times to turn clockwise
	shift  int   // how many cells to go right, or left if it is negative
	landed piece // where the piece then lies
}

// dropped returns p where a hard drop would leave it.
func (b *board) dropped(p piece) piece {
	for b.fits(p.moved(0, 1)) {
		p = p.moved(0, 1)
	}
	return p
}

// allPlans lists the ways to play p on b. There is always at least one.
func allPlans(b board, p piece) []plan {
	var plans []plan
	start := game{board: b, piece: p} // a small game, to ask "what if?"
	for turns := range 4 {
		trial := start
		for trial.move(-1, 0) {
			// Start as far to the left as the piece can go.
		}
		for ok := true; ok; ok = trial.move(+1, 0) {
			shift := trial.piece.x - start.piece.x
			plans = append(plans, plan{turns, shift, b.dropped(trial.piece)})
		}
		start.turn(clockwise(start.piece.shape))
	}
	return plans
}

// keys returns the keys that carry out the plan.
func (p plan) keys() []termbox.Key {
	var keys []termbox.Key
	for range p.turns {
		keys = append(keys, termbox.KeyArrowUp)
	}
	for range p.shift {
		keys = append(keys, termbox.KeyArrowRight)
	}
	for range -p.shift {
		keys = append(keys, termbox.KeyArrowLeft)
	}
	return append(keys, termbox.KeySpace)
}
