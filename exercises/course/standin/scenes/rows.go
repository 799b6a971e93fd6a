package scenes

import (
	"slices"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// Rows plays well until two flashes have passed, and from lesson 8 until the next level.
func Rows(p *player.Player) {
	f := start(p)
	var firstPace time.Duration
	if p.Program.Step >= 8 {
		firstPace = f.pace(handsOff)
	}
	p.Wait(time.Millisecond) // or a flash might end in the same instant as a tick, and either could come first
	var flashes []time.Duration
	for range mostPieces(p.Program) {
		steer(p.Program, func() player.Game { return f.Twin }, func(key string) { f.Press(key) })
		if p.Program.Step < 12 && f.canFallTwice() && f.dropFillsARow() {
			switch len(flashes) {
			case 0: // half-way between two ticks, so that a flash which waits for one has another length
				f.falls()
				f.Watch(f.Twin.Interval()/2, func() bool { return false })
			case 1:
				f.letLand()
			}
		}
		byTick := f.Twin.Flashing()
		if p.Program.Step >= 11 && len(flashes) == 2 && f.canFallTwice() && f.dropFillsARow() {
			flashes = append(flashes, f.flashOverATick(slices.Min(flashes))) // one of the two was not disturbed
		} else if f.Twin.Phase() == player.Playing && !f.Twin.Flashing() { // a tick may have locked it
			f.Press("Space")
		}
		if f.Twin.Flashing() {
			flashes = append(flashes, f.flash())
			if byTick && (flashes[0]-flashes[len(flashes)-1]).Abs() > f.Twin.Interval()/3 {
				p.Remark("A full row stayed lit until after the next tick. The `if g.flashing()` belongs before the `select`, and not in one of its cases.")
			}
		}
		if f.Twin.Phase() != player.Playing || len(flashes) >= 2 && f.Twin.Figures().Level != 1 {
			break
		}
	}
	if f.Twin.Figures().Level == 2 && f.canFallTwice() {
		const did = "I reached the next level"
		if pace := f.pace(did); pace >= firstPace {
			f.failPace(did, pace)
		}
	}
	interrupt(p)
}

func (f *Follower) canFallTwice() bool {
	g := f.replay(append(slices.Clone(f.moves), tick, tick))
	return g.Phase() == player.Playing && slices.Equal(g.Board(), f.Twin.Board())
}

func (f *Follower) dropFillsARow() bool {
	return f.replay(append(slices.Clone(f.moves), "Space")).Flashing()
}

// letLand presses no key while the piece falls, so that it is a tick that fills
// the row. A loop that looks for a full row only after a key never clears that one.
func (f *Follower) letLand() {
	for range f.p.Program.Height {
		if f.Twin.Flashing() {
			return
		}
		f.falls()
	}
}

// flashOverATick drops the piece so that a tick comes half-way through a flash of
// the usual length. If that starts the flash again, a fast level never ends one.
func (f *Follower) flashOverATick(usual time.Duration) time.Duration {
	f.falls()
	f.Watch(f.Twin.Interval()-usual/2, func() bool { return false })
	f.Press("Space")
	took := f.flash()
	if (took - usual*3/2).Abs() < usual/10 {
		f.p.Fail("I filled a row just before a tick", "the flash started again at that tick, so at a high level it would never end. "+
			"Declare `flashEnd` before the loop, and call `time.After` only while it is nil")
	}
	return took
}

// flash waits for the lit rows to go, and returns how long they were lit.
func (f *Follower) flash() time.Duration {
	did := "I filled a row"
	if f.moves[len(f.moves)-1] == tick {
		did = "I pressed no key while a piece fell and filled a row"
	}
	began, lit := time.Now(), f.well(f.Twin)
	isOut := func() bool { return !f.p.Screen().Has(lit, f.offset) }
	made := f.p.Made()[f.seed]
	played := slices.IndexFunc(made, player.Game.Flashing) // the game that main plays, unless it has made a copy

	// Before lesson 11, a game may drop the keys that come during a flash.
	typesAhead := f.p.Program.Step >= 11
	if typesAhead {
		f.p.Press("Left")
	}
	for !f.p.Within(10*time.Millisecond, isOut) {
		if played >= 0 && !made[played].Flashing() && !f.p.Within(player.Moment, isOut) {
			f.p.Fail(did, "it stayed lit after `endFlash` had cleared it. Draw the game again before you wait for a key or a tick")
		}
		if f.p.Ended || time.Since(began) > 2*time.Second {
			f.p.Fail(did, "it stayed lit, and was never cleared", flashAdvice(f.p.Program.Step))
		}
	}
	took := time.Since(began)
	if took < 20*time.Millisecond {
		f.p.Fail(did, "it was lit for only "+took.String()+", which nobody can see")
	}

	f.apply(endFlash)
	if typesAhead {
		f.apply("Left")
	}
	switch {
	case f.catchesUp(time.Second):
	case typesAhead:
		f.fail(did+" and pressed Left during the flash", "did not see the row go and then the new piece move",
			"A key must wait until the flash is over. If the `select` receives it earlier, the new piece never gets it.\n"+
				"So receive from `keys`, which is `events`, but nil while `g.flashing()` is true.")
	default:
		f.fail(did, "did not see what one call of `endFlash` does")
	}
	return took
}

// flashAdvice says how the loop of a lesson ends a flash.
func flashAdvice(step int) string {
	if step < 11 {
		return "While `g.flashing()` is true, the loop must wait a moment, and then call `g.endFlash()`."
	}
	return "During a flash, the loop must still reach the `select`. There, the case for `flashEnd` sets it to nil, and calls `g.endFlash()`."
}

// interrupt ends the game with Ctrl-C.
func interrupt(p *player.Player) {
	p.Press("Ctrl-C")
	// After one second, package terminal would end the process, and the scene with it.
	if !p.Within(time.Second-time.Millisecond, func() bool { return !p.HasTerminal() || p.Ended }) {
		p.Remark("Your game does not quit within a second of Ctrl-C, so package terminal has to stop it.")
		return
	}
	p.MustQuit("I pressed Ctrl-C")
}
