package ui

import (
	"time"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/internal/scores"
	"example.com/blockfall/final/rules"
)

// A state says what the screen is doing, and so what keys and ticks mean.
type state int

const (
	title    state = iota // "Press any key to start" blinks
	playing               // a piece is falling, or the game is paused
	flashing              // full rows are lit up
	closing               // the game has ended, and the curtain is closing
	asking                // "Play again?" waits for an answer
	finished              // the answer was no
)

// How long things stay on the screen.
const (
	blinkTime   = 600 * time.Millisecond
	flashTime   = 200 * time.Millisecond
	curtainTime = 80 * time.Millisecond // for each row
	namesTime   = 2 * time.Second       // at least, for the name of a clear
)

// An app is a game and everything around it that the rules do not know about.
type app struct {
	Options
	state   state
	delay   time.Duration // while it counts down, the game stands still
	dark    bool          // the blinking text is off
	curtain int           // how many rows are covered at the top, and at the bottom
	bell    bool          // something has happened that is worth a sound

	script  script
	waiting []rules.Action // keys that were pressed during the flash

	pieces  int           // how many pieces had locked at the last look
	clear   rules.Clear   // the last one that has a name
	clearAt time.Duration // when that was, in the game's time
	levelUp bool          // it raised the level

	ranked bool // the result of this game is still to go into the high scores
	best   int  // the score to beat
	place  int  // where the result went, or 0
}

// newApp returns an app on its title screen, unless a file or the bot plays.
func newApp(opts Options) *app {
	a := &app{Options: opts, delay: blinkTime}
	if a.Loaded || a.BotPieces > 0 {
		a.start(a.Game)
	}
	return a
}

// newGame returns a game like a.Game, but from the start and with an empty well.
func (a *app) newGame(mode rules.Mode, level int, seed uint64) *rules.Game {
	s := a.Game.Setup()
	g, err := rules.New(rules.Setup{Rules: s.Rules, Mode: mode, Seed: seed, Level: level, Width: s.Width, Height: s.Height})
	if err != nil {
		panic(err) // a bug: no key can choose a setup that is not allowed
	}
	return g
}

// start begins to play g. Nothing of an earlier game is kept.
func (a *app) start(g *rules.Game) {
	*a = app{Options: a.Options, state: playing}
	a.Game = g
	a.ranked = !a.Loaded && a.BotPieces == 0
	a.script = script{moves: a.Moves, botLeft: a.BotPieces}
	if len(a.Moves) > 0 && a.Moves[0].Wait == 0 {
		a.delay = firstLook
	}
	a.Loaded, a.Moves = false, nil
	if top := a.Scores.List.Top(scores.CategoryOf(g.Setup())); len(top) > 0 {
		a.best = top[0].Score
	}
	a.Recording.Start(g.Setup())
	a.checkEnd()
	a.followScript()
}

// deadline returns how long it is until something changes without a key.
// If nothing will, ok is false.
func (a *app) deadline() (d time.Duration, ok bool) {
	if a.state == asking || a.state == finished || a.paused() {
		return 0, false
	}
	if a.delay > 0 {
		return a.delay, true
	}
	d, ok = a.Game.Deadline()
	if a.timed() {
		d = min(d, time.Second-a.Game.Elapsed()%time.Second)
	}
	if m := a.script.moves; len(m) > 0 && (!ok || m[0].Wait < d) {
		d, ok = m[0].Wait, true
	}
	return (d + time.Millisecond - 1).Truncate(time.Millisecond), ok // rounded up
}

// advance lets time pass, from one deadline to the next.
func (a *app) advance(d time.Duration) {
	for d > 0 {
		step, ok := a.deadline()
		if !ok {
			return
		}
		step = min(step, d)
		a.tick(step)
		d -= step
	}
}

// tick lets time pass, up to the next deadline at most.
func (a *app) tick(d time.Duration) {
	if a.delay == 0 {
		a.script.pass(d)
		a.apply(gamefile.Move{Wait: d})
	} else if a.delay -= d; a.delay == 0 {
		switch a.state {
		case title:
			a.dark, a.delay = !a.dark, blinkTime
		case flashing:
			a.endFlash()
		case closing:
			a.closeCurtain()
		}
	}
	a.followScript()
}

// apply makes a move in the game, and reacts to what it did.
// Every change to the game goes through here, so the recording misses nothing.
func (a *app) apply(m gamefile.Move) {
	level := a.Game.Level()
	a.Recording.Add(m)
	m.Apply(a.Game)

	if a.Game.Pieces() != a.pieces {
		a.pieces = a.Game.Pieces()
		a.script.pieceLocked()
		c := a.Game.LastClear()
		if c.Points > 0 {
			a.clear, a.clearAt, a.levelUp = c, a.Game.Elapsed(), a.Game.Level() > level
		}
		if c.Lines > 0 {
			a.state, a.delay, a.bell = flashing, flashTime, true
			return
		}
	}
	a.checkEnd()
}

// endFlash goes back to the game, and does what was pressed in the meantime.
func (a *app) endFlash() {
	a.state, a.delay = playing, 0
	a.bell = a.bell || a.levelUp // a second ring
	a.checkEnd()
	for len(a.waiting) > 0 && a.state == playing {
		action := a.waiting[0]
		a.waiting = a.waiting[1:]
		a.steer(action)
	}
}

// checkEnd starts the curtain if the game has ended.
func (a *app) checkEnd() {
	if a.Game.Ended() {
		a.state, a.delay, a.bell = closing, curtainTime, true
		a.rank()
	}
}

// closeCurtain covers one more row from each end, until the two halves meet.
func (a *app) closeCurtain() {
	a.curtain++
	a.delay = curtainTime
	if 2*a.curtain >= a.Game.Board().Height() {
		a.state = asking
	}
}

// rank puts the result into the high scores, if it belongs there, and only once.
func (a *app) rank() {
	if entry, ok := scores.EntryFor(a.Game); ok && a.ranked {
		a.place = a.Scores.Add(entry)
	}
	a.ranked = false
}

// timed reports whether the clock is on the screen.
func (a *app) timed() bool {
	mode := a.Game.Setup().Mode
	return mode == rules.Sprint || mode == rules.Ultra
}
