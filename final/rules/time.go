package rules

import (
	"math"
	"time"
)

// Under modern rules a piece rests for lockTime before it locks. Moving it
// starts that time again, until it has been moved maxRestarts times.
const (
	lockTime    = 500 * time.Millisecond
	maxRestarts = 15
)

// A lockDelay follows how long the falling piece may still rest.
type lockDelay struct {
	left     time.Duration
	rested   bool // the piece has rested on something, now or earlier
	restarts int  // shifts and turns since then, or since it reached lowest
	lowest   int  // the lowest row that its matrix has been in
}

// Elapsed returns how long the game has been played, without the pauses.
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// Interval returns how long a piece takes to fall one row at this level.
func (g *Game) Interval() time.Duration {
	if !g.modern() {
		return time.Duration(max(1000-100*g.Level(), 60)) * time.Millisecond
	}
	n := min(g.Level(), 20) - 1
	seconds := math.Pow(float64(800-7*n)/1000, float64(n))
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// Deadline returns how long it is until the game changes by itself, so that a
// program can sleep until then. If it is paused or has ended, ok is false.
func (g *Game) Deadline() (d time.Duration, ok bool) {
	if g.state != Playing {
		return 0, false
	}
	d = g.untilFall
	if g.waitingToLock() {
		d = g.delay.left
	}
	if g.setup.Mode == Ultra {
		d = min(d, UltraTime-g.elapsed)
	}
	return d, true
}

// Advance lets time pass. It goes from one deadline to the next, so one long
// call gives the same game as many short ones.
func (g *Game) Advance(d time.Duration) {
	for d > 0 && g.state == Playing {
		step, _ := g.Deadline()
		step = min(step, d)
		g.tick(step)
		d -= step
	}
}

// tick lets time pass, up to the next deadline at most.
func (g *Game) tick(d time.Duration) {
	g.elapsed += d
	g.untilFall -= d
	if g.waitingToLock() {
		g.delay.left -= d
		if g.untilFall <= 0 { // gravity keeps its beat, but moves nothing
			g.untilFall = g.Interval() + g.untilFall%g.Interval()
		}
	} else if g.untilFall == 0 {
		g.untilFall = g.Interval()
		g.fall()
	}
	g.lockIfDue()
	if g.state == Playing && g.setup.Mode == Ultra && g.elapsed == UltraTime {
		g.state = Won
	}
}

// resting reports whether the falling piece stands on something.
func (g *Game) resting() bool {
	return !g.board.Fits(g.piece.moved(0, 1))
}

// waitingToLock reports whether the lock delay is running.
func (g *Game) waitingToLock() bool {
	return g.state == Playing && g.modern() && g.resting()
}

// restartDelay starts the lock delay again, after the piece has moved.
// A shift or a turn is counted, and a fall is not.
func (g *Game) restartDelay(counted bool) {
	g.delay.left = lockTime
	if counted && g.delay.rested {
		g.delay.restarts++
	}
	if g.piece.Y > g.delay.lowest {
		g.delay.lowest, g.delay.restarts = g.piece.Y, 0
	}
	g.delay.rested = g.delay.rested || g.resting()
}

// lockIfDue locks a resting piece that has used up its time or its restarts.
func (g *Game) lockIfDue() {
	if g.waitingToLock() && (g.delay.left == 0 || g.delay.restarts >= maxRestarts) {
		g.lock()
	}
}
