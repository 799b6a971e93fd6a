// Package ladder finds opponents in a class, referees their matches, and keeps
// the results. It has no network: package arena connects it to one.
package ladder

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
)

// Config is what a Ladder needs from the class.
type Config struct {
	File string
	// Name returns a learner's name, or "" if the class has forgotten them.
	Name func(learner string) string
	// Bot starts the course's bot, which plays until ctx ends.
	Bot func(ctx context.Context) (Seat, error)
}

// Settings are the teacher's. They are not stored, so a ladder always starts
// closed, and with no names.
type Settings struct {
	Open    bool `json:"open"`
	Bots    bool `json:"bots"`    // the learners' judges play, on a ladder of their own
	Names   bool `json:"names"`   // in place of animals, for the projector and for opponents
	Minutes int  `json:"minutes"` // of the longest match
}

// MaxMinutes is the most that Settings.Minutes may be.
const MaxMinutes = 30

// A Ladder may be used from many goroutines at once.
type Ladder struct {
	ctx    context.Context
	config Config

	mu       sync.Mutex
	settings Settings
	roundEnd chan struct{} // closed when the open round closes, or changes its kind
	record   record
	unsaved  error
	present  map[string]bool // by ID: building, waiting or playing
	waiting  []*waiter       // from the longest
	matches  []*match        // those being played
	begun    int             // how many matches
}

// Open reads the ladder's file, if there is one. When ctx ends, so do the
// matches, and they do not count.
func Open(ctx context.Context, config Config) (*Ladder, error) {
	r, err := readRecord(config.File)
	if err != nil {
		return nil, err
	}
	return &Ladder{
		ctx:      ctx,
		config:   config,
		settings: Settings{Minutes: 3},
		roundEnd: make(chan struct{}),
		record:   r,
		present:  map[string]bool{},
	}, nil
}

// Set changes the settings. A match that has begun is played to its end.
func (l *Ladder) Set(s Settings) error {
	if s.Minutes < 1 || s.Minutes > MaxMinutes {
		return fmt.Errorf("the longest match must be from 1 to %d minutes", MaxMinutes)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if s.Open != l.settings.Open || s.Bots != l.settings.Bots {
		close(l.roundEnd)
		l.roundEnd = make(chan struct{})
		l.waiting = nil
	}
	l.settings = s
	return nil
}

// Clear starts everyone from zero. The file keeps the old results.
func (l *Ladder) Clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.record.Cleared = len(l.record.Results)
	l.unsaved = disk.WriteJSON(l.config.File, l.record)
}

// Play takes a learner through one match. When it returns, the seat has had its last event.
func (l *Ladder) Play(learner string, seat Seat) {
	roundEnd, ok := l.enter(learner, seat)
	if !ok {
		return
	}
	defer l.exit(learner)
	w := &waiter{side: newSide(learner, seat), paired: make(chan struct{}), done: make(chan struct{})}
	l.wait(w, roundEnd)
	if l.withdraw(w) {
		seat.send(classroom.Refused, "This round is over.")
		return
	}
	<-w.done
}

// enter tells a learner of the round, or why they cannot play.
func (l *Ladder) enter(learner string, seat Seat) (roundEnd <-chan struct{}, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case !l.settings.Open:
		seat.send(classroom.Refused, "The ladder is closed. Try again when your teacher has opened it.")
		return nil, false
	case l.present[learner]:
		seat.send(classroom.Refused, "You are already waiting or playing in another window. Stop there, and try again.")
		return nil, false
	}
	l.present[learner] = true
	if !slices.Contains(l.record.Players, learner) {
		l.record.Players = append(l.record.Players, learner)
	}
	seat.Out <- classroom.Event{Kind: classroom.Round, Bots: l.settings.Bots}
	return l.roundEnd, true
}

func (l *Ladder) exit(learner string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.present, learner)
}

// wait returns when w has an opponent, or will not get one.
func (l *Ladder) wait(w *waiter, roundEnd <-chan struct{}) {
	var impatient <-chan time.Time // nil until w is ready
	for {
		select {
		case text := <-w.In:
			if text != classroom.Ready || impatient != nil {
				return
			}
			l.enqueue(w, roundEnd)
			impatient = time.After(patience)
		case <-impatient:
		case <-w.paired:
			return
		case <-roundEnd:
			return
		case <-l.ctx.Done():
			return
		}
		l.pair()
	}
}

func (l *Ladder) enqueue(w *waiter, roundEnd <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if roundEnd != l.roundEnd {
		return
	}
	w.since = time.Now()
	l.waiting = append(l.waiting, w)
	w.send(classroom.Say, fmt.Sprintf("On the ladder, you are %s. Waiting for an opponent.", l.shown(w.learner)))
}

// withdraw takes w out of the line. It reports false if w has a match.
func (l *Ladder) withdraw(w *waiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case <-w.paired:
		return false
	default:
		l.waiting = slices.DeleteFunc(l.waiting, func(other *waiter) bool { return other == w })
		return true
	}
}

// pair begins every match that should begin now.
func (l *Ladder) pair() {
	l.mu.Lock()
	defer l.mu.Unlock()
	h := history(l.record.counted(l.settings.Bots))
	for {
		first, second := h.nextPair(l.waiting)
		if first == nil {
			return
		}
		players := []*waiter{first}
		if second != nil {
			players = append(players, second)
		}
		l.waiting = slices.DeleteFunc(l.waiting, func(w *waiter) bool { return slices.Contains(players, w) })
		for _, w := range players {
			close(w.paired)
		}
		go l.host(players, l.settings)
	}
}

// host plays a match between two learners, or between one and the bot.
func (l *Ladder) host(players []*waiter, settings Settings) {
	ctx, stop := context.WithCancel(l.ctx)
	defer stop()
	m := &match{longest: time.Duration(settings.Minutes) * time.Minute}
	for i, w := range players {
		m.sides[i] = w.side
		defer close(w.done)
	}
	if len(players) == 1 {
		players[0].send(classroom.Say, "Nobody else is free, so the bot is getting ready.")
		seat, err := l.config.Bot(ctx)
		if err != nil {
			players[0].send(classroom.Refused, "The teacher's computer could not start the bot. Try again.")
			return
		}
		m.sides[1] = newSide("", seat)
	}
	l.begin(m)
	l.finish(m, m.referee(ctx), settings.Bots)
}

func (l *Ladder) begin(m *match) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.begun++
	m.number = l.begun
	l.matches = append(l.matches, m)
	for i, s := range m.sides {
		s.send(classroom.Say, fmt.Sprintf("You play against %s.", l.shown(m.sides[1-i].learner)))
	}
}

// finish keeps the result, and then tells the players.
func (l *Ladder) finish(m *match, d decision, bots bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.matches = slices.DeleteFunc(l.matches, func(other *match) bool { return other == m })
	if d.why != Void {
		loser := max(0, d.loser)
		l.record.Results = append(l.record.Results, Result{
			Ended:  time.Now().UTC().Truncate(time.Second),
			Bots:   bots,
			Winner: m.sides[1-loser].learner,
			Loser:  m.sides[loser].learner,
			Why:    d.why,
		})
		l.unsaved = disk.WriteJSON(l.config.File, l.record)
	}
	for i, s := range m.sides {
		if d.loser == 1-i && m.sides[0].greeted && m.sides[1].greeted {
			s.send(classroom.Line, "lost") // whatever the reason, the winner's game shows a win
		}
		s.send(classroom.End, d.words(i, l.shown(m.sides[1-i].learner)))
	}
}
