package ui

import (
	"time"

	"example.com/blockfall/final/rules"
)

const (
	// A drop so soon after a piece has locked was meant for that piece.
	lateDrop = 200 * time.Millisecond

	// Drops so close together are the system repeating a key that is held.
	repeatedDrop = 120 * time.Millisecond
)

// A guard stops the drops that would waste a piece. It stands before the rules,
// so a recording holds only the drops that happened.
type guard struct {
	lateUntil, repeatUntil time.Duration
}

// pieceLocked tells g that a piece has locked without a drop.
func (g *guard) pieceLocked(now time.Duration) {
	g.lateUntil = now + lateDrop
}

// allows is told of every key, and reports whether its action should happen.
// mayBeRepeat is true if the terminal sends a held key as many presses.
func (g *guard) allows(action rules.Action, mayBeRepeat bool, now time.Duration) bool {
	if action != rules.Drop {
		g.repeatUntil = 0 // another key ends the system's repeating
		return true
	}
	repeat := mayBeRepeat && now < g.repeatUntil
	g.repeatUntil = now + repeatedDrop
	return !repeat && now >= g.lateUntil
}
