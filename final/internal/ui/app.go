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
	finished              // the player has quit, or answered no
)

// An app is a game and everything around it that the rules do not know about.
type app struct {
	Options
	game    *rules.Game
	state   state
	curtain int  // how many rows are covered at the top, and at the bottom
	bell    bool // something has happened that is worth a sound

	now        time.Duration // the clock: see clock.go
	stillUntil time.Duration // until then, the game stands still

	script   script
	fromFile bool // the game started as a file says

	waiting            []rules.Action // keys that were pressed during the flash
	sideways, downward direction      // keys that are held down
	guard              guard
	restarting         bool // the last key asked for a restart

	pieces  int           // how many pieces had locked at the last look
	clear   rules.Clear   // the last one that has a name
	clearAt time.Duration // when that was, in the game's time
	levelUp bool          // it raised the level

	ranked bool // the result of this game is still to go into the high scores
	best   int  // the score to beat
	place  int  // where the result went, or 0
}

// newApp returns an app on its title screen, unless a file or the bot plays.
func newApp(first Opening, opts Options) *app {
	a := &app{Options: opts, game: first.Game}
	if first.Loaded || opts.BotPieces > 0 {
		a.start(first)
	}
	return a
}

// newGame returns a game like a.game, but from the start and with an empty well.
func (a *app) newGame(mode rules.Mode, level int, seed uint64) *rules.Game {
	s := a.game.Setup()
	return mustStart(rules.Setup{Rules: s.Rules, Mode: mode, Seed: seed, Level: level, Width: s.Width, Height: s.Height})
}

// mustStart returns a game with a setup that is known to be right.
func mustStart(s rules.Setup) *rules.Game {
	g, err := rules.New(s)
	if err != nil {
		panic(err) // a bug: no key can choose a setup that is not allowed
	}
	return g
}

// start begins to play a game. Nothing of an earlier game is kept.
func (a *app) start(o Opening) {
	*a = app{Options: a.Options, game: o.Game, state: playing, now: a.now, fromFile: o.Loaded}
	a.ranked = !o.Loaded && a.BotPieces == 0
	a.script = script{moves: o.Moves, botLeft: a.BotPieces, frozen: a.Wait && o.Loaded}
	if len(o.Moves) > 0 && o.Moves[0].Wait == 0 {
		a.standStill(firstLook)
	}
	if top := a.Scores.List.Top(scores.CategoryOf(a.game.Setup())); len(top) > 0 {
		a.best = top[0].Score
	}
	a.Recording.Start(a.game.Setup())
	a.checkEnd()
	a.followScript()
}

// nextGame returns the game that follows a.game, with other pieces.
func (a *app) nextGame() *rules.Game {
	s := a.game.Setup()
	return a.newGame(s.Mode, s.Level, a.game.NextSeed())
}

// restart gives up the game for a new one. A puzzle starts as it did before.
func (a *app) restart() {
	a.rank()
	if a.fromFile {
		a.start(Opening{Game: mustStart(a.game.Setup()), Loaded: true})
	} else {
		a.start(Opening{Game: a.nextGame()})
	}
}

// apply makes a move in the game, and reacts to what it did.
// Every change to the game goes through here, so the recording misses nothing.
func (a *app) apply(m gamefile.Move) {
	level := a.game.Level()
	a.Recording.Add(m)
	m.Apply(a.game)

	if a.game.Pieces() != a.pieces {
		a.pieces = a.game.Pieces()
		a.script.pieceLocked()
		if m.Action != rules.Drop {
			a.guard.pieceLocked(a.now)
		}
		c := a.game.LastClear()
		if c.Points > 0 {
			a.clear, a.clearAt, a.levelUp = c, a.game.Elapsed(), a.game.Level() > level
		}
		if c.Lines > 0 {
			a.state, a.bell = flashing, true
			a.standStill(flashTime)
			return
		}
	}
	a.checkEnd()
}

// endFlash goes back to the game, and does what was pressed in the meantime.
func (a *app) endFlash() {
	a.state, a.stillUntil = playing, a.now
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
	if a.game.Ended() {
		a.state, a.bell = closing, true
		a.standStill(curtainTime)
		a.rank()
	}
}

// closeCurtain covers one more row from each end, until the two halves meet.
func (a *app) closeCurtain() {
	a.curtain++
	if 2*a.curtain < a.game.Board().Height() {
		a.standStill(curtainTime)
	} else {
		a.state = asking
	}
}

// rank puts the result into the high scores, if it belongs there, and only once.
func (a *app) rank() {
	if entry, ok := scores.EntryFor(a.game); ok && a.ranked {
		a.place = a.Scores.Add(entry)
	}
	a.ranked = false
}

// timed reports whether the clock is on the screen.
func (a *app) timed() bool {
	mode := a.game.Setup().Mode
	return mode == rules.Sprint || mode == rules.Ultra
}
