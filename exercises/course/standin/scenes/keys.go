package scenes

import (
	"strings"
	"time"

	"example.com/blockfall/exercises/course/standin/player"
)

// Keys plays the first piece or two, in a large window and in a small one.
func Keys(p *player.Player) {
	f := start(p)
	f.seesOnePiece()
	if p.Program.Step < 3 {
		f.Press("Space", "Space", "Space", "Space")
		f.hide("I pressed Space", func() { p.Press("Space") })
		f.Press("Space")
		quitInASmallWindow(p)
		return
	}

	f.Press("Down", "Left", "Right")
	if p.Program.Step >= 4 {
		f.Press("x", "z")
	}
	f.pace(handsOff)
	f.hide("I pressed Left", func() { p.Press("Left") })
	f.waitInASmallWindow()
	f.Press("Space", "Right", "Right")
	f.holdLeft()
	quitInASmallWindow(p)
}

// seesOnePiece looks for blocks of main's own beside the first piece. Lower
// down, main may draw what it likes in an empty cell, such as a ghost.
func (f *Follower) seesOnePiece() {
	const rows = 3
	width := wellCols(f.p.Program)
	blocks := func(lines []string) int { return strings.Count(strings.Join(lines, "\n"), "[]") }
	if blocks(f.p.Screen().Picture().Lines(max(f.offset.Cols, 0), max(f.offset.Rows, 0), width, rows)) > blocks(f.well(f.Twin).Lines(0, 0, width, rows)) {
		f.fail(started, "saw blocks that `draw` did not draw")
	}
}

// hide does something while the window is too small for the game, which must not change.
func (f *Follower) hide(did string, do func()) {
	if !f.whileHidden(do) {
		f.fail(did+" while the window was too small", "the game went on where I could not see it")
	}
}

// whileHidden does something while the game asks for a larger window, if it
// does ask. It reports whether the game is still where it was.
func (f *Follower) whileHidden(do func()) (paused bool) {
	if _, _, asks := f.p.Shrink(); asks {
		do()
		f.p.Wait(player.Moment)
	}
	f.p.Enlarge()
	if f.p.Blank() {
		f.p.Fail(resized, "the screen stayed blank")
	}
	return f.sees(0)
}

// waitInASmallWindow lets the time of one tick pass where the game cannot be seen.
func (f *Follower) waitInASmallWindow() {
	wait := func() { f.p.Wait(f.Twin.Interval()) }
	if f.p.Program.Step < 12 {
		f.hide("I waited", wait)
		f.falls()
		return
	}
	if f.whileHidden(wait) {
		f.p.Remark("While the window is too small, your piece does not fall. That lets a player pause a match, while the opponent plays on.")
	}
	f.falls()
}

// holdLeft repeats a key faster than the game ticks, as a keyboard does when a key is held.
func (f *Follower) holdLeft() {
	interval := f.Twin.Interval()
	for start := time.Now(); time.Since(start) < 3*interval; {
		f.Press("Left")
		if f.Watch(interval/5, func() bool { return f.lastTick.After(start) }) {
			return
		}
	}
	advice := "Look for a ticker or a timer that each key starts again. Make one ticker, before the loop."
	if f.p.Program.Step >= 7 {
		advice += " Call its `Reset` only when the interval has changed."
	}
	f.p.Fail("I held Left down", "the piece stopped falling", advice)
}
