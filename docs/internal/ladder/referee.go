package ladder

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course/classroom"
)

const (
	countdown = 3 // seconds

	// A game waits ten seconds for the greeting, and at least nine for any other
	// line. The referee must decide sooner, or the one who is not at fault would leave.
	maxGreeting = 8 * time.Second
	MaxSilence  = 6 * time.Second
)

// A Seat is the connection to a learner's computer, or to the bot.
type Seat struct {
	In  <-chan string          // closed when the player has left
	Out chan<- classroom.Event // must be read until the end, even after that
}

// Backlog is the room that Out needs, so that a stalled player never holds up the other.
const Backlog = 2 * lineBurst

func (s Seat) send(kind classroom.EventKind, text string) {
	s.Out <- classroom.Event{Kind: kind, Text: text}
}

// A side is one player of a match.
type side struct {
	Seat
	learner string // empty for the bot

	greeted        bool
	heard          time.Time
	lines, garbage allowance

	// The match's mutex guards these two.
	well string
	sent int // rows of garbage
}

func newSide(learner string, seat Seat) *side {
	return &side{
		Seat:    seat,
		learner: learner,
		lines:   allowance{burst: lineBurst, rate: lineRate},
		garbage: allowance{burst: garbageBurst, rate: garbageRate},
		well:    strings.Repeat(".", wellSize),
	}
}

func (s *side) blocks() int { return wellSize - strings.Count(s.well, ".") }

// A match is one game between two sides.
type match struct {
	number  int
	sides   [2]*side
	longest time.Duration
	mu      sync.Mutex
}

// nobody is the loser of a draw, and of a match that does not count.
const nobody = -1

// A decision is how a match ended.
type decision struct {
	loser int // an index of sides, or nobody
	why   Reason
}

// referee plays the match to its end.
func (m *match) referee(ctx context.Context) decision {
	for _, part := range []func(context.Context) *decision{m.countDown, m.greet, m.relay} {
		d := part(ctx)
		if ctx.Err() != nil { // it is the server that has left
			break
		}
		if d != nil {
			return *d
		}
	}
	return decision{nobody, Void}
}

// An arrival is a line from a side, or the news that it has left.
type arrival struct {
	from int
	line string
	left bool
}

// next waits for an arrival. It reports false if the alarm or ctx's end comes first.
func (m *match) next(ctx context.Context, alarm <-chan time.Time) (arrival, bool) {
	select {
	case line, ok := <-m.sides[0].In:
		return arrival{0, line, !ok}, true
	case line, ok := <-m.sides[1].In:
		return arrival{1, line, !ok}, true
	case <-alarm:
	case <-ctx.Done():
	}
	return arrival{}, false
}

// fault is the decision for an arrival that the protocol does not allow.
func (a arrival) fault() *decision {
	if a.left {
		return &decision{a.from, Left}
	}
	return &decision{a.from, Nonsense}
}

func (m *match) sendBoth(kind classroom.EventKind, text string) {
	for _, s := range m.sides {
		s.send(kind, text)
	}
}

// countDown already counts as the match, so that nobody can leave to avoid an opponent.
func (m *match) countDown(ctx context.Context) *decision {
	for n := countdown; n > 0; n-- {
		m.sendBoth(classroom.Say, fmt.Sprint(n))
		if a, ok := m.next(ctx, time.After(time.Second)); ok {
			return a.fault()
		}
	}
	return nil
}

// greet answers as a host would, but only when both games have said hello, so
// that they start together.
func (m *match) greet(ctx context.Context) *decision {
	m.sendBoth(classroom.Start, "")
	alarm := time.After(maxGreeting)
	for !m.sides[0].greeted || !m.sides[1].greeted {
		a, ok := m.next(ctx, alarm)
		if !ok {
			return m.silent(func(s *side) bool { return !s.greeted })
		}
		if a.line != hello || m.sides[a.from].greeted {
			return a.fault()
		}
		m.sides[a.from].greeted = true
	}
	m.sendBoth(classroom.Line, hello)
	m.sendBoth(classroom.Line, fmt.Sprint("seed ", rand.Uint64()))
	return nil
}

// silent decides against the side that is quiet. If both are, the network is at fault.
func (m *match) silent(quiet func(*side) bool) *decision {
	switch {
	case !quiet(m.sides[0]):
		return &decision{1, Silent}
	case !quiet(m.sides[1]):
		return &decision{0, Silent}
	}
	return &decision{nobody, Void}
}

// relay passes lines on until the match is decided.
func (m *match) relay(ctx context.Context) *decision {
	began := time.Now()
	first, second := m.sides[0], m.sides[1]
	first.heard, second.heard = began, began
	alarm := time.NewTimer(0)
	for {
		timeLeft := m.longest - time.Since(began)
		silence := max(time.Since(first.heard), time.Since(second.heard))
		switch {
		case ctx.Err() != nil:
			return nil
		case silence >= MaxSilence:
			return m.silent(func(s *side) bool { return time.Since(s.heard) >= MaxSilence/2 })
		case timeLeft <= 0:
			return m.onPoints()
		}
		alarm.Reset(min(timeLeft, MaxSilence-silence))
		if a, ok := m.next(ctx, alarm.C); ok {
			if d := m.take(a); d != nil {
				return d
			}
		}
	}
}

// take passes on one line, if the rules allow it.
func (m *match) take(a arrival) *decision {
	from, to := m.sides[a.from], m.sides[1-a.from]
	msg, ok := parse(a.line)
	if !ok {
		return a.fault()
	}
	if !from.lines.take(1) || !from.garbage.take(msg.rows) {
		return &decision{a.from, TooFast}
	}
	from.heard = time.Now()
	switch msg.kind {
	case "lost":
		return &decision{a.from, Lost}
	case "again": // a match is one game
		return nil
	}
	to.send(classroom.Line, a.line)

	m.mu.Lock()
	defer m.mu.Unlock()
	from.well = cmp.Or(msg.well, from.well)
	from.sent += msg.rows
	return nil
}

// onPoints decides a match whose time is up. Garbage comes first, since one who
// never plays a piece also has few blocks.
func (m *match) onPoints() *decision {
	for i, s := range m.sides {
		other := m.sides[1-i]
		if s.sent < other.sent {
			return &decision{i, LessGarbage}
		}
		if s.sent == other.sent && s.blocks() > other.blocks() {
			return &decision{i, MoreBlocks}
		}
	}
	return &decision{nobody, Draw}
}
