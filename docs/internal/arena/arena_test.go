package arena

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/arena/servertest"
	"example.com/blockfall/docs/internal/ladder"
	"example.com/blockfall/exercises/course/classroom"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const hello = "blockfall 1 10x20"

var emptyWell = "well " + strings.Repeat(".", 200)

// openRoom returns the address of an open ladder. Any code but "wrong" is a learner's ID.
func openRoom(t testing.TB) string {
	l, err := ladder.Open(t.Context(), ladder.Config{File: filepath.Join(t.TempDir(), ladder.File), Name: strings.ToUpper})
	if err != nil {
		t.Fatal(err)
	}
	l.Set(ladder.Settings{Open: true, Minutes: ladder.MaxMinutes})
	return servertest.New(t, Room(l, func(_ *http.Request, code string) (string, error) {
		if code == "wrong" {
			return "", errors.New("no such code")
		}
		return code, nil
	}))
}

// A computer stands for a learner's.
type computer struct {
	t    testing.TB
	conn *websocket.Conn
}

func call(t testing.TB, room string, messages ...string) computer {
	conn, _, err := websocket.Dial(t.Context(), room, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.CloseNow() })
	c := computer{t, conn}
	for _, text := range messages {
		c.send(text)
	}
	return c
}

func (c computer) send(text string) {
	if err := c.conn.Write(c.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		c.t.Fatal(err)
	}
}

// await returns the text of the next event of a kind.
func (c computer) await(kind classroom.EventKind) string {
	var last classroom.Event
	for last.Kind != kind {
		var e classroom.Event
		if err := wsjson.Read(c.t.Context(), c.conn, &e); err != nil {
			c.t.Fatalf("waiting for %q after %v: %v", kind, last, err)
		}
		last = e
	}
	return last.Text
}

// begin returns n pairs, each of which has had its greeting.
func begin(t testing.TB, room string, n int) (pairs [][2]computer) {
	for i := range n {
		a := call(t, room, fmt.Sprint("a", i), classroom.Ready)
		b := call(t, room, fmt.Sprint("b", i), classroom.Ready)
		for a.await(classroom.Say) != "3" {
		}
		pairs = append(pairs, [2]computer{a, b})
	}
	for _, pair := range pairs {
		for _, c := range pair {
			c.await(classroom.Start)
			c.send(hello)
		}
		for _, c := range pair {
			c.await(classroom.Line)
			c.await(classroom.Line)
		}
	}
	return pairs
}

func TestMatches(t *testing.T) {
	pairs := begin(t, openRoom(t), 3)
	a, b := pairs[0][0], pairs[0][1]
	a.send(emptyWell)
	if got := b.await(classroom.Line); got != emptyWell {
		t.Errorf("the opponent got %q, want the well", got)
	}
	a.send(classroom.Leave)
	if got, want := a.await(classroom.End), "You left the match."; !strings.HasSuffix(got, want) {
		t.Errorf("after leaving, got %q, want %q", got, want)
	}
	pairs[1][0].conn.CloseNow()
	pairs[2][0].send(strings.Repeat(".", classroom.MaxLine+2))
	for i, pair := range pairs {
		if got := pair[1].await(classroom.End); !strings.HasPrefix(got, "You won!") {
			t.Errorf("match %d: the one who stayed got %q", i, got)
		}
	}
}

func TestStrangersAreRefused(t *testing.T) {
	room := openRoom(t)
	if got := call(t, room, "wrong").await(classroom.Refused); got != "no such code" {
		t.Errorf("a wrong code got %q", got)
	}
	fromElsewhere := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://example.com"}}}
	if _, response, _ := websocket.Dial(t.Context(), room, fromElsewhere); response.StatusCode != http.StatusForbidden {
		t.Errorf("another site's page got the status %d", response.StatusCode)
	}
}

func TestLongTheBotPlays(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") != "1" {
		t.Skip("set BLOCKFALL_LONG=1 to build step 12")
	}
	seat, err := Bot("../../..")(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	seat.Out <- classroom.Event{Kind: classroom.Start}
	if got := <-seat.In; got != hello {
		t.Fatalf("the bot said %q, want %q", got, hello)
	}
	for _, line := range []string{hello, "seed 1"} {
		seat.Out <- classroom.Event{Kind: classroom.Line, Text: line}
	}
	// It gives up on a silent opponent before gravity alone would land a piece.
	for line := range seat.In {
		if strings.Count(line, ".") == 200-8 {
			return
		}
	}
	t.Error("the bot dropped no piece")
}

// BenchmarkLine gives the time of one line from a learner to their opponent, with
// both of their own ends. It is the mean of fifteen matches, which take turns.
func BenchmarkLine(b *testing.B) {
	const perMatch = 900 // within a game's burst
	var pairs [][2]computer
	for i := 0; b.Loop(); i++ {
		if i%(15*perMatch) == 0 {
			b.StopTimer()
			pairs = begin(b, openRoom(b), 15)
			b.StartTimer()
		}
		pair, from := pairs[i%15], i/15%2
		pair[from].send(emptyWell)
		pair[1-from].await(classroom.Line)
	}
}
