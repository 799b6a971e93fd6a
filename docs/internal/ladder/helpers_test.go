package ladder

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/blockfall/exercises/course/classroom"
)

// A computer stands for a learner's, or for the bot.
type computer struct {
	in  chan string
	out chan classroom.Event
}

func newComputer() (computer, Seat) {
	c := computer{make(chan string, 2*lineBurst), make(chan classroom.Event, Backlog)}
	return c, Seat{c.in, c.out}
}

// say sends lines, and waits until the ladder has dealt with them.
func (c computer) say(lines ...string) {
	for _, line := range lines {
		c.in <- line
	}
	synctest.Wait()
}

// heard returns the events since the last call, one on each line.
func (c computer) heard() string {
	synctest.Wait()
	var text strings.Builder
	for len(c.out) > 0 {
		e := <-c.out
		text.WriteString(string(e.Kind) + ": " + e.Text + "\n")
	}
	return text.String()
}

func (c computer) expect(t *testing.T, want string) {
	t.Helper()
	if got := c.heard(); !strings.Contains(got, want) {
		t.Errorf("heard:\n%swant %q in it", got, want)
	}
}

// openLadder returns an open ladder. A learner's name is their ID in capitals.
func openLadder(t *testing.T, file string) *Ladder {
	t.Helper()
	if file == "" {
		file = filepath.Join(t.TempDir(), File)
	}
	bot := func(context.Context) (Seat, error) {
		_, seat := newComputer()
		return seat, nil
	}
	l, err := Open(t.Context(), Config{File: file, Name: strings.ToUpper, Bot: bot})
	if err != nil {
		t.Fatal(err)
	}
	l.Set(Settings{Open: true, Names: true, Minutes: 1})
	return l
}

func arrive(l *Ladder, learner string) computer {
	c, seat := newComputer()
	go l.Play(learner, seat)
	c.say(classroom.Ready)
	return c
}

// begin takes two learners through the countdown and the greeting.
func begin(l *Ladder, first, second string) (a, b computer) {
	a, b = arrive(l, first), arrive(l, second)
	time.Sleep(countdown * time.Second)
	synctest.Wait()
	a.say(hello)
	b.say(hello)
	return a, b
}

// well returns the line for a well with some blocks.
func well(blocks int) string {
	return "well " + strings.Repeat(".", wellSize-blocks) + strings.Repeat("T", blocks)
}

// beat has each computer send a line once a second.
func beat(seconds int, lines map[computer]string) {
	for range seconds {
		for c, line := range lines {
			c.say(line)
		}
		time.Sleep(time.Second)
	}
}
