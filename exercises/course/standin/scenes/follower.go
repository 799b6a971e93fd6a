package scenes

import (
	"fmt"
	"slices"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// A move is the name of a key, or one of these.
const (
	tick     = "tick"
	endFlash = "endFlash"
)

// apply makes a move in a game, as main must.
func apply(g player.Game, move string) {
	switch move {
	case tick:
		g.Tick()
	case endFlash:
		g.EndFlash()
	default:
		g.Press(player.Key(move))
	}
}

// A Follower keeps a twin in step with the game that main plays.
type Follower struct {
	p        *player.Player
	Twin     player.Game
	seed     uint64
	moves    []string      // that the twin has made
	offset   player.Offset // of the well on the screen
	lastTick time.Time     // that was seen
}

// Follow waits until main shows the first position of a seed, past any title
// screen or countdown. If it never does, the complaint has did, and advice
// unless the seed was plainly used.
func Follow(p *player.Player, seed uint64, did, advice string) *Follower {
	f := &Follower{p: p, lastTick: time.Now()}
	f.restart(seed)
	found := func() (found bool) {
		f.offset, found = p.Screen().Find(player.Drawn(f.Twin.Draw))
		return found
	}
	if found() {
		return f
	}
	f.apply(tick) // a loop may tick at once
	if found() {
		return f
	}
	f.restart(seed)
	if _, atFirst := p.FirstScreen().Find(player.Drawn(f.Twin.Draw)); !atFirst && hasOwnPosition(p, seed) {
		p.Remark("Your `main` sets up a position of its own, so I tried only that the game draws, moves and quits.")
		movesAndQuits(p)
		p.End()
	}
	patience := player.Patience
	if p.Program.Step >= 12 {
		patience = 4 * time.Second // an opponent does not wait for long
	}
	for _, key := range []string{"Enter", "Space"} {
		if p.Within(patience, found) {
			return f
		}
		p.Press(key)
	}
	if !p.Within(player.Patience, found) {
		if made := p.Made(); len(made) == 1 && made[seed] != nil {
			advice = "The seed is right. The screen must show what `g.draw` draws, with nothing over the well"
		}
		p.Fail(did, "did not see what `draw` makes of the game with that seed. "+advice)
	}
	return f
}

// hasOwnPosition reports whether the screen shows a game that main has made from the seed.
func hasOwnPosition(p *player.Player, seed uint64) bool {
	return slices.ContainsFunc(p.Made()[seed], func(g player.Game) bool { return p.Sees(0, g.Draw) })
}

func (f *Follower) restart(seed uint64) {
	f.Twin, f.seed, f.moves = f.p.Program.NewGame(seed), seed, nil
}

func (f *Follower) apply(move string) {
	apply(f.Twin, move)
	f.moves = append(f.moves, move)
}

// replay returns a new twin that has made these moves.
func (f *Follower) replay(moves []string) player.Game {
	g := f.p.Program.NewGame(f.seed)
	for _, move := range moves {
		apply(g, move)
	}
	return g
}

// well returns the part of g's picture that main must show.
func (f *Follower) well(g player.Game) player.Picture {
	switch g.Phase() {
	case player.Playing:
		return player.Drawn(g.Draw).LeftOf(wellCols(f.p.Program))
	case player.Asking:
		return player.Drawn(f.p.Program.DrawQuestion) // later lessons draw over the rest
	}
	return nil
}

func (f *Follower) shows(g player.Game) bool {
	return f.p.HasTerminal() && f.p.Screen().Has(f.well(g), f.offset)
}

// sees reports whether the screen shows the twin, now or within limit.
func (f *Follower) sees(limit time.Duration) bool {
	return f.p.Within(limit, func() bool { return f.shows(f.Twin) })
}

// catchesUp is sees, but allows for a tick that came just before or after the
// twin's last move. The twin then gets that tick too.
func (f *Follower) catchesUp(limit time.Duration) bool {
	return f.p.Within(limit, func() bool {
		if f.shows(f.Twin) {
			return true
		}
		last := len(f.moves) - 1
		if last < 0 {
			return f.takesTickAt(0)
		}
		return f.takesTickAt(last+1) || f.moves[last] != endFlash && f.takesTickAt(last)
	})
}

// takesTickAt puts a tick among the twin's moves, if one is due and the screen shows that.
func (f *Follower) takesTickAt(i int) bool {
	if time.Since(f.lastTick) < f.Twin.Interval()/2 {
		return false
	}
	moves := slices.Insert(slices.Clone(f.moves), i, tick)
	g := f.replay(moves)
	if f.well(g) == nil || !f.shows(g) {
		return false
	}
	f.Twin, f.moves, f.lastTick = g, moves, time.Now()
	return true
}

// Watch is the player's Within, while the twin gets the ticks that are seen.
func (f *Follower) Watch(limit time.Duration, done func() bool) bool {
	return f.p.Within(limit, func() bool {
		if !f.shows(f.Twin) {
			f.takesTickAt(len(f.moves))
		}
		return done()
	})
}

// Press presses keys, each of which must do what it does to the twin.
func (f *Follower) Press(keys ...string) {
	for _, key := range keys {
		f.apply(key)
		f.p.Press(key)
		if f.catchesUp(player.Moment) {
			continue
		}
		switch did := "I pressed " + key; {
		case f.Twin.Flashing():
			f.fail("I filled a row", "did not see it light up. Draw the game first, then wait, and then call `endFlash`")
		case f.shows(f.replay(f.moves[:len(f.moves)-1])):
			f.p.Fail(did, "nothing moved", "The loop must give the key to `press`, and then draw the game again at once.")
		default:
			f.fail(did, "did not see what one call of `press` does with that key")
		}
	}
}

// fail complains, with pictures of the twin's well and of the screen's, and any advice under them.
func (f *Follower) fail(did, saw string, advice ...string) {
	if !f.p.HasTerminal() { // there is no screen to compare
		f.p.Fail(did, saw)
	}
	width, height := wellCols(f.p.Program), f.p.Program.Height+1
	want := f.well(f.Twin).Lines(0, 0, width, height)
	got := f.p.Screen().Picture().Lines(max(f.offset.Cols, 0), max(f.offset.Rows, 0), width, height)
	f.p.Fail(did, saw, append([]string{sideBySide(nil, want, got)}, advice...)...)
}

const handsOff = "I kept my hands off the keys"

// falls waits for the next tick.
func (f *Follower) falls() {
	changed := f.p.Remember()
	f.apply(tick)
	if f.sees(player.Patience) {
		f.lastTick = time.Now()
		return
	}
	if !changed() {
		f.p.Fail(handsOff, "the piece did not fall")
	}
	f.p.Fail("I waited for a tick", "did not see what one call of `tick` does")
}

// pace waits for two ticks, and returns the time between them. That must be
// about what the twin's interval says.
func (f *Follower) pace(did string) time.Duration {
	f.falls()
	start, want := time.Now(), f.Twin.Interval()
	f.falls()
	got := time.Since(start)
	if got < want*2/3 || got > want*3/2 {
		f.failPace(did, got)
	}
	return got
}

func (f *Follower) failPace(did string, got time.Duration) {
	saw := fmt.Sprintf("the piece fell a row every %v, while `interval` says %v", got, f.Twin.Interval())
	if did == handsOff { // the interval has not changed yet
		f.p.Fail(did, saw)
	}
	f.p.Fail(did, saw, resetAdvice)
}

const resetAdvice = "The ticker keeps its old speed until the loop gives its `Reset` the new value of `g.interval()`.\n" +
	"If the loop remembers the interval in a variable, store each new value there too, with `=`."

// wellCols returns the width of a well on the screen, with its walls.
func wellCols(p *player.Program) int { return 2 * (p.Width + 2) }
