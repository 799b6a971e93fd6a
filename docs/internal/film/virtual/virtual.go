// Package virtual drives the clock of a program that is being filmed. Package
// film compiles it in, in place of terminal.Open. Nothing else imports it.
//
// Time passes only on request. Requests come among the keys, so they keep their
// order: "{900}" lets 900 µs pass, or less if a timer is due sooner. When the
// program has dealt with it, and with every key before it, the answer goes out
// as the window title, behind all that was drawn: "virtual ANSWERS µS FIRED".
package virtual

import (
	"fmt"
	"time"

	"example.com/blockfall/exercises/course/standin/clock"
	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func init() { clock.TakeOver() }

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
			clock.Settle()
			answers++
			fmt.Printf("\x1b]2;virtual %d %d %t\a", answers, clock.Elapsed().Microseconds(), fired)
		}
		answer(false)
		for ev := range in {
			switch {
			case ev.Ch == '{':
				request = 0
			case ev.Ch == '}':
				clock.Settle()
				answer(clock.Advance(request * time.Microsecond))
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
