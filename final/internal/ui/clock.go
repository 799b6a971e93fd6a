package ui

import (
	"time"

	"example.com/blockfall/final/internal/gamefile"
)

// An app has one clock, app.now, which starts at zero and never stops.
// Whatever waits, such as a flash or a held key, waits for a moment on it.
// The game gets its share of the time in tick: none while it stands still.
// That share is Game.Elapsed, which the screen shows and a recording holds.

// never is later than any moment, and small enough to add to.
const never = 100 * 365 * 24 * time.Hour

// How long things stay on the screen.
const (
	blinkTime   = 600 * time.Millisecond
	flashTime   = 200 * time.Millisecond
	curtainTime = 80 * time.Millisecond // for each row
	namesTime   = 2 * time.Second       // at least, for the name of a clear
)

// running reports whether time passes in the game.
func (a *app) running() bool {
	return a.state == playing && !a.paused() && !a.script.frozen && a.now >= a.stillUntil
}

// standStill stops the game's time for a while.
func (a *app) standStill(d time.Duration) { a.stillUntil = a.now + d }

// nextChange returns the moment at which something next changes without a key.
func (a *app) nextChange() time.Duration {
	switch {
	case a.state == title:
		return a.now.Truncate(blinkTime) + blinkTime
	case a.running():
		return min(a.now+a.untilGameChanges(), a.repeatTime(&a.sideways), a.repeatTime(&a.downward))
	case a.now < a.stillUntil:
		return a.stillUntil
	}
	return never
}

// untilGameChanges returns how long the game and the script can be left alone.
// It rounds up to whole milliseconds, which is what a recording holds.
func (a *app) untilGameChanges() time.Duration {
	d, ok := a.game.Deadline()
	if !ok {
		d = never // a script has paused the game
	} else if a.timed() {
		d = min(d, time.Second-a.game.Elapsed()%time.Second)
	}
	if len(a.script.moves) > 0 {
		d = min(d, a.script.moves[0].Wait)
	}
	return (d + time.Millisecond - 1).Truncate(time.Millisecond)
}

// advanceTo moves the clock on to a moment, from one change to the next.
func (a *app) advanceTo(moment time.Duration) {
	for a.now < moment {
		a.tick(min(a.nextChange(), moment) - a.now)
	}
}

// tick lets time pass, up to the next change at most.
func (a *app) tick(d time.Duration) {
	wasRunning := a.running()
	a.now += d
	switch {
	case wasRunning:
		a.script.pass(d)
		a.apply(gamefile.Move{Wait: d})
	case a.state == flashing && a.now == a.stillUntil:
		a.endFlash()
	case a.state == closing && a.now == a.stillUntil:
		a.closeCurtain()
	}
	a.followScript()
	a.repeatHeldKeys()
}
