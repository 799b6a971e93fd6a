package ui

import (
	"slices"
	"time"

	"example.com/blockfall/final/internal/keymap"
	"example.com/blockfall/final/rules"
)

// The system repeats only the last key that went down, so a turn would stop a
// piece that is sliding. Where we are told of releases, we repeat keys ourselves.

// A direction holds the keys that are down for moving sideways, or downward.
type direction struct {
	keys []keymap.Key  // the last one to go down is the one that counts
	due  time.Duration // when it repeats next
}

// keyDown starts the repeating of a key, if it moves the piece.
func (a *app) keyDown(key keymap.Key) {
	switch a.Keys.Action(key) {
	case rules.Left, rules.Right:
		a.sideways = direction{append(a.sideways.without(key), key), a.now + a.Keys.Delay}
	case rules.Down:
		a.downward = direction{append(a.downward.without(key), key), a.now + a.Keys.Repeat}
	}
}

// keyUp ends the repeating of a key.
func (a *app) keyUp(key keymap.Key) {
	if n := len(a.sideways.keys); n > 0 && a.sideways.keys[n-1] == key {
		a.sideways.due = a.now + a.Keys.Delay // the key before it starts again
	}
	a.sideways.keys, a.downward.keys = a.sideways.without(key), a.downward.without(key)
}

// allKeysUp ends all repeating.
func (a *app) allKeysUp() {
	a.sideways, a.downward = direction{}, direction{}
}

// without takes key out of the keys of d, and returns the rest.
func (d *direction) without(key keymap.Key) []keymap.Key {
	return slices.DeleteFunc(d.keys, func(k keymap.Key) bool { return k == key })
}

// heldAction returns what the key that counts in d does, or zero.
func (a *app) heldAction(d *direction) rules.Action {
	if len(d.keys) == 0 {
		return 0
	}
	return a.Keys.Action(d.keys[len(d.keys)-1])
}

// repeatTime returns when d moves the piece next. Against a wall that is never,
// so the program sleeps, and the key is overdue when there is room again.
func (a *app) repeatTime(d *direction) time.Duration {
	if _, moves := a.game.Try(a.game.Piece(), a.heldAction(d)); !moves || !a.running() || a.script.running() {
		return never
	}
	return d.due
}

// repeatHeldKeys makes the moves that are due, sideways first.
func (a *app) repeatHeldKeys() {
	for {
		d := &a.sideways
		if a.repeatTime(d) > a.now {
			d = &a.downward
		}
		if a.repeatTime(d) > a.now {
			return
		}
		d.due = a.now + a.Keys.Repeat
		a.steer(a.heldAction(d))
	}
}
