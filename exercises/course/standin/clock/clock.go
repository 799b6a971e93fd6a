// Package clock stands in for package time in a program that is being filmed or
// checked. It is the real clock until TakeOver. After that, time passes only in Advance.
package clock

import (
	"bytes"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"
)

var (
	virtual bool
	epoch   = time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC)

	mu     sync.Mutex
	now    time.Duration
	timers []*Timer // those that are running
	looks  int      // calls of Now since time last passed
)

// SleepHolds makes all other timers wait during a Sleep. A select then never has
// a key and a tick to choose from, which it would do at random. It does not
// suit a program that is always asleep somewhere: its ticks would never come.
var SleepHolds = true

// TakeOver stops the clock. It must be called before the program starts.
func TakeOver() { virtual = true }

// Elapsed returns the time that has passed since TakeOver.
func Elapsed() time.Duration {
	mu.Lock()
	defer mu.Unlock()
	return now
}

// waits matches the stack of a goroutine that only another, or the clock, can
// wake. The waits in inTerminal end by themselves.
var (
	waits      = regexp.MustCompile(`^goroutine \d+ \[(?:select|chan |sync\.|IO wait).*\n(.*)`)
	inTerminal = regexp.MustCompile(`steps/terminal\.|termbox-go\.|^os/signal\.`)
)

// Settle returns when no goroutine of the program has anything left to do.
func Settle() {
	busy := func(stack []byte) bool {
		m := waits.FindSubmatch(stack)
		return bytes.Contains(stack, []byte("_scratch/")) && (m == nil || inTerminal.Match(m[1]))
	}
	for pause := time.Duration(0); ; pause = min(2*pause+20*time.Microsecond, 5*time.Millisecond) {
		runtime.Gosched()
		time.Sleep(pause)
		all := bytes.Split(stacks[:runtime.Stack(stacks[:], true)], []byte("\n\n"))
		if !slices.ContainsFunc(all[1:], busy) { // the first is the caller
			return
		}
	}
}

var stacks [1 << 20]byte

// Advance lets d pass, but stops at the first timer that is due, and fires it.
func Advance(d time.Duration) (fired bool) {
	mu.Lock()
	defer mu.Unlock()
	looks = 0
	var t *Timer
	for _, other := range timers {
		if t == nil || other.holds && !t.holds || other.holds == t.holds && other.due < t.due {
			t = other
		}
	}
	if t == nil || t.due > now+d {
		now += d
		return false
	}
	if now = max(now, t.due); t.period == 0 {
		t.stop()
	} else {
		t.due += (1 + (now-t.due)/t.period) * t.period
	}
	if t.f != nil {
		go t.f()
	} else if len(t.c) == 0 {
		t.c <- epoch.Add(now)
	}
	return true
}

// Now is time.Now. A loop that does nothing but look at the time is made to sleep, so that time can pass.
func Now() time.Time {
	if !virtual {
		return time.Now()
	}
	mu.Lock()
	looks++
	spinning := looks > 10_000
	if mu.Unlock(); spinning {
		Sleep(10 * time.Millisecond)
	}
	return epoch.Add(Elapsed())
}

// Since is time.Since.
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// Until is time.Until.
func Until(t time.Time) time.Duration { return t.Sub(Now()) }

// After is time.After.
func After(d time.Duration) <-chan time.Time { return NewTimer(d).C }

// Tick is time.Tick.
func Tick(d time.Duration) <-chan time.Time { return NewTicker(d).C }

// Sleep is time.Sleep.
func Sleep(d time.Duration) { <-start(&Timer{holds: SleepHolds}, d).C }

// NewTimer is time.NewTimer.
func NewTimer(d time.Duration) *Timer { return start(&Timer{}, d) }

// AfterFunc is time.AfterFunc.
func AfterFunc(d time.Duration, f func()) *Timer { return start(&Timer{f: f}, d) }

// A Timer is a time.Timer.
type Timer struct {
	C           <-chan time.Time
	real        *time.Timer
	c           chan time.Time
	f           func()
	due, period time.Duration
	holds       bool // see SleepHolds
}

func start(t *Timer, d time.Duration) *Timer {
	switch {
	case virtual:
		t.c = make(chan time.Time, 1)
		t.C = t.c
		t.Reset(d)
	case t.f != nil:
		t.real = time.AfterFunc(d, t.f)
	default:
		t.real = time.NewTimer(d)
		t.C = t.real.C
	}
	return t
}

// Reset is time.Timer.Reset.
func (t *Timer) Reset(d time.Duration) bool {
	if !virtual {
		return t.real.Reset(d)
	}
	mu.Lock()
	defer mu.Unlock()
	running := t.stop()
	t.due, timers = now+d, append(timers, t)
	return running
}

// Stop is time.Timer.Stop.
func (t *Timer) Stop() bool {
	if !virtual {
		return t.real.Stop()
	}
	mu.Lock()
	defer mu.Unlock()
	return t.stop()
}

func (t *Timer) stop() bool {
	select {
	case <-t.c:
	default:
	}
	n := len(timers)
	timers = slices.DeleteFunc(timers, func(other *Timer) bool { return other == t })
	return len(timers) < n
}

// A Ticker is a time.Ticker.
type Ticker struct {
	C     <-chan time.Time
	real  *time.Ticker
	timer *Timer
}

// NewTicker is time.NewTicker.
func NewTicker(d time.Duration) *Ticker {
	t := &Ticker{real: time.NewTicker(d)} // which panics where the program would
	if t.C = t.real.C; virtual {
		t.real.Stop()
		t.timer = start(&Timer{period: d}, d)
		t.C = t.timer.C
	}
	return t
}

// Reset is time.Ticker.Reset.
func (t *Ticker) Reset(d time.Duration) {
	if t.real.Reset(d); virtual {
		t.Stop()
		t.timer.period = d
		t.timer.Reset(d)
	}
}

// Stop is time.Ticker.Stop.
func (t *Ticker) Stop() {
	if t.real.Stop(); virtual {
		t.timer.Stop()
	}
}
