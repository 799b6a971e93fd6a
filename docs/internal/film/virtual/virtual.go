// Package virtual stands in for the clock of a program that is being filmed.
// Package film compiles it in, in place of terminal.Open and the functions of
// package time that have the same names. Nothing else imports it.
//
// Time passes only on request. Requests come among the keys, so they keep their
// order: "{900}" lets 900 µs pass, or less if a timer is due sooner. When the
// program has dealt with it, and with every key before it, the answer goes out
// as the window title, behind all that was drawn: "virtual ANSWERS µS FIRED".
package virtual

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

var (
	mu       sync.Mutex
	now      time.Duration
	timers   []*Timer // those that are running
	sleeping *Timer
)

// Open is terminal.Open, with the requests taken out of the events.
func Open() (<-chan termbox.Event, error) {
	in, err := terminal.Open()
	if err != nil {
		return nil, err
	}
	out := make(chan termbox.Event, 4096)
	out <- <-in // the first resize
	go func() {
		answers, request := 0, time.Duration(-1)
		answer := func(fired bool) {
			settle()
			answers++
			fmt.Printf("\x1b]2;virtual %d %d %t\a", answers, Since(epoch).Microseconds(), fired)
		}
		answer(false)
		for ev := range in {
			switch {
			case ev.Ch == '{':
				request = 0
			case ev.Ch == '}':
				settle()
				answer(advance(request * time.Microsecond))
				request = -1
			case request >= 0:
				request = 10*request + time.Duration(ev.Ch-'0')
			default:
				out <- ev
			}
		}
	}()
	return out, nil
}

// idle matches the stack of a main goroutine that waits on a channel, and names
// the function that waits.
var idle = regexp.MustCompile(`(?m)^goroutine 1 \[(?:select|chan receive).*\n(.*)`)

// inTerminal matches functions whose waits end by themselves.
var inTerminal = regexp.MustCompile(`steps/terminal\.|termbox-go\.|^os/signal\.`)

// settle returns when the program has nothing left to do.
func settle() {
	stacks := make([]byte, 1<<16)
	for pause := 20 * time.Microsecond; ; pause = min(2*pause, 5*time.Millisecond) {
		m := idle.FindSubmatch(stacks[:runtime.Stack(stacks, true)])
		if m != nil && !inTerminal.Match(m[1]) {
			return
		}
		time.Sleep(pause)
	}
}

// advance lets d pass, but stops at the first timer that is due, and fires it.
// During a Sleep other timers wait, as they would in their channels. That way a
// select never has a key and a tick to choose from, which it would do at random.
func advance(d time.Duration) (fired bool) {
	mu.Lock()
	defer mu.Unlock()
	t := sleeping
	if t == nil && len(timers) > 0 {
		t = slices.MinFunc(timers, func(a, b *Timer) int { return cmp.Compare(a.due, b.due) })
	}
	if t == nil || t.due > now+d {
		now += d
		return false
	}
	now, sleeping = max(now, t.due), nil
	if t.period == 0 {
		t.stop()
	}
	for t.period > 0 && t.due <= now {
		t.due += t.period
	}
	select {
	case t.c <- epoch.Add(now):
	default:
	}
	return true
}

var epoch = time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC)

// Now is time.Now.
func Now() time.Time {
	mu.Lock()
	defer mu.Unlock()
	return epoch.Add(now)
}

// Since is time.Since.
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// Until is time.Until.
func Until(t time.Time) time.Duration { return t.Sub(Now()) }

// After is time.After.
func After(d time.Duration) <-chan time.Time { return NewTimer(d).C }

// Sleep is time.Sleep.
func Sleep(d time.Duration) {
	t := NewTimer(d)
	mu.Lock()
	sleeping = t
	mu.Unlock()
	<-t.C
}

// A Timer is a time.Timer.
type Timer struct {
	C           <-chan time.Time
	c           chan time.Time
	due, period time.Duration
}

// NewTimer is time.NewTimer.
func NewTimer(d time.Duration) *Timer {
	c := make(chan time.Time, 1)
	t := &Timer{C: c, c: c}
	t.Reset(d)
	return t
}

// Reset is time.Timer.Reset.
func (t *Timer) Reset(d time.Duration) bool {
	mu.Lock()
	defer mu.Unlock()
	running := t.stop()
	t.due = now + d
	if t.period != 0 {
		t.period = d
	}
	timers = append(timers, t)
	return running
}

// Stop is time.Timer.Stop.
func (t *Timer) Stop() bool {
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
type Ticker = Timer

// NewTicker is time.NewTicker.
func NewTicker(d time.Duration) *Ticker {
	time.NewTicker(d).Stop() // panic as the real one does
	t := NewTimer(d)
	mu.Lock()
	defer mu.Unlock()
	t.period = d
	return t
}
