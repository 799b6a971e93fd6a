package main

// A plan says how to steer a new piece before it is dropped.
type plan struct {
	turns int // how many times to turn clockwise
	shift int // how many cells to go right, or left if it is negative
}

// turnsToTry leaves out the turns that only make the same shape again.
var turnsToTry = map[rune]int{'I': 2, 'J': 4, 'L': 4, 'O': 1, 'S': 2, 'T': 4, 'Z': 2}

// bestPlan tries every place that the piece can get to, and returns the way to
// the one with the highest mark. Of equal marks, the first wins.
func (g *game) bestPlan() plan {
	best, bestMark := plan{}, math.MinInt // the lowest int that there is
	start := *g                           // a copy, to ask "what if?"
	for turns := range turnsToTry[g.piece.kind] {
		trial := start
		for trial.move(-1, 0) {
			// Start as far to the left as the piece can go.
		}
		for {
			if mark := markDrop(trial.board, trial.piece); mark > bestMark {
				best, bestMark = plan{turns, trial.piece.x - start.piece.x}, mark
			}
			if !trial.move(+1, 0) {
				break
			}
		}
		start.turn(clockwise(start.piece.shape))
	}
	return best
}

// markDrop drops p into b, which is a copy, and asks the judge about the result.
func markDrop(b board, p piece) int {
	for b.fits(p.moved(0, 1)) {
		p = p.moved(0, 1)
	}
	b.place(p)
	cleared := b.clearLines()
	return judge(b, cleared)
}

// keys returns the keys that carry out the plan.
func (p plan) keys() []termbox.Key {
	var keys []termbox.Key
	for range p.turns {
		keys = append(keys, termbox.KeyArrowUp)
	}
	for range max(p.shift, 0) {
		keys = append(keys, termbox.KeyArrowRight)
	}
	for range max(-p.shift, 0) {
		keys = append(keys, termbox.KeyArrowLeft)
	}
	return append(keys, termbox.KeySpace)
}

// botMove presses the bot's next key. With none left, it makes a new plan.
func (g *game) botMove() {
	if len(g.botKeys) == 0 {
		g.botKeys = g.bestPlan().keys()
	}
	g.steer(termbox.Event{Key: g.botKeys[0]})
	g.botKeys = g.botKeys[1:] // all but the first
}
