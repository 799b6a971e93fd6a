// Package arena puts a ladder on the network: a WebSocket for each learner, and
// pages for the teacher and the projector.
package arena

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"example.com/blockfall/docs/internal/ladder"
	"example.com/blockfall/exercises/course/classroom"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Identify returns the ID of the learner who has a code. Its error is for the learner.
type Identify func(r *http.Request, code string) (learner string, err error)

// Room returns the handler of classroom.MatchPath.
func Room(l *ladder.Ladder, identify Identify) http.Handler {
	callers := &crowd{open: map[string]int{}}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, _ := net.SplitHostPort(r.RemoteAddr) // it is a connection's
		defer callers.add(host, -1)
		if callers.add(host, +1) > maxCalls {
			http.Error(w, "Too many calls are coming from this computer.", http.StatusTooManyRequests)
			return
		}
		conn, err := websocket.Accept(w, r, nil) // it refuses the pages of other sites
		if err != nil {
			return
		}
		defer conn.Close(websocket.StatusNormalClosure, "")
		conn.SetReadLimit(classroom.MaxLine)

		code, err := readCode(conn)
		if err != nil {
			return
		}
		learner, err := identify(r, code)
		if err != nil {
			write(conn, classroom.Event{Kind: classroom.Refused, Text: err.Error()})
			return
		}
		seat(conn, func(s ladder.Seat) { l.Play(learner, s) })
	})
}

// maxCalls is how many WebSockets one address may have. A whole room may share an address.
const maxCalls = 512

// A crowd counts the WebSockets of each address, which the web server no longer sees.
type crowd struct {
	mu   sync.Mutex
	open map[string]int
}

// add returns the new count.
func (c *crowd) add(host string, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open[host] += n
	if c.open[host] == 0 {
		delete(c.open, host)
	}
	return c.open[host]
}

// wait returns a context for something that a working computer does at once.
func wait() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), 2*ladder.MaxSilence)
}

func readCode(conn *websocket.Conn) (string, error) {
	ctx, cancel := wait()
	defer cancel()
	_, code, err := conn.Read(ctx)
	return string(code), err
}

// write closes the connection if it fails, and the ladder learns of that by reading.
func write(conn *websocket.Conn, e classroom.Event) {
	ctx, cancel := wait()
	defer cancel()
	if wsjson.Write(ctx, conn, e) != nil {
		conn.CloseNow()
	}
}

// seat calls play with a Seat that leads to conn, and returns when all its events are sent.
func seat(conn *websocket.Conn, play func(ladder.Seat)) {
	ctx, over := context.WithCancel(context.Background())
	defer over()
	in, out := make(chan string), make(chan classroom.Event, ladder.Backlog)
	go func() {
		play(ladder.Seat{In: in, Out: out})
		close(out)
	}()
	go read(ctx, conn, in)
	go ping(ctx, conn)
	for e := range out {
		write(conn, e)
	}
}

// read passes messages to in until the learner leaves, or ctx ends.
func read(ctx context.Context, conn *websocket.Conn, in chan<- string) {
	defer close(in)
	for {
		// With ctx, its end would cut the connection, and the result could be lost.
		_, text, err := conn.Read(context.Background())
		if err != nil || string(text) == classroom.Leave {
			return
		}
		select {
		case in <- string(text):
		case <-ctx.Done():
			return
		}
	}
}

// ping finds a computer that has gone without a word, as when its lid is closed,
// so that its learner can play at another.
func ping(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(ladder.MaxSilence / 2):
		}
		limit, cancel := wait()
		err := conn.Ping(limit)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			conn.CloseNow()
		}
	}
}
