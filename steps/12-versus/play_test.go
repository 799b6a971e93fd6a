package main

import (
	"bufio"
	"errors"
	"io"
	"net"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A runningLoop is a call of play, with the test as its opponent.
type runningLoop struct {
	conn  net.Conn     // the opponent's end
	heard chan string  // the lines that play has sent
	ended chan error   // what play returns
	small *atomic.Bool // the window is too small, so look returns false
}

// A watchedConn is a connection that remembers what was done with it.
type watchedConn struct {
	net.Conn
	read, closed atomic.Bool
}

func (c *watchedConn) Read(bytes []byte) (int, error) {
	c.read.Store(true)
	return c.Conn.Read(bytes)
}

func (c *watchedConn) Close() error {
	c.closed.Store(true)
	return c.Conn.Close()
}

// withLoop runs a test while play runs m.
func withLoop(t *testing.T, m *match, test func(t *testing.T, loop runningLoop)) {
	t.Helper()
	withLateReader(t, m, 0, test)
}

// withLateReader is withLoop, with an opponent who reads nothing until delay has passed.
func withLateReader(t *testing.T, m *match, delay time.Duration, test func(t *testing.T, loop runningLoop)) {
	t.Helper()
	rounds := 0
	var small atomic.Bool
	look := func() bool {
		if rounds++; rounds > 10_000 {
			t.Error("the loop in play goes round without waiting.\n" +
				"Its select must have no default.\nAnd a closed channel is always ready, so look at ok")
			runtime.Goexit()
		}
		return !small.Load()
	}
	withFakeClock(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		loop := runningLoop{far, make(chan string, 1000), make(chan error, 1), &small}
		go func() {
			time.Sleep(delay)
			lines := bufio.NewScanner(far)
			for lines.Scan() && len(loop.heard) < cap(loop.heard) {
				loop.heard <- lines.Text()
			}
		}()
		conn := &watchedConn{Conn: near}
		var returned atomic.Bool
		go func() {
			loop.ended <- play(m, newLink(conn, 1), nil, look)
			returned.Store(true)
		}()
		synctest.Wait()
		if !conn.read.Load() {
			t.Fatal("nothing reads the connection while play runs. The call of l.open, before the loop, must start that")
		}
		test(t, loop)

		far.Close()
		synctest.Wait()
		if returned.Load() && !conn.closed.Load() {
			t.Error("play has returned, and the connection is still open. A deferred l.close must close it")
		}
	})
}

// lines returns the lines that play has sent since the last call.
func (loop runningLoop) lines() []string {
	synctest.Wait()
	var lines []string
	for len(loop.heard) > 0 {
		lines = append(lines, <-loop.heard)
	}
	return lines
}

// withoutWells returns the lines that are not wells.
func withoutWells(lines []string) []string {
	return slices.DeleteFunc(lines, func(line string) bool {
		msg, _ := parse(line)
		return msg.kind == "well"
	})
}

func TestPlaySendsEachMessageOnce(t *testing.T) {
	m := newMatch(1, hasty{})
	m.outbox = []message{{kind: "garbage", rows: 1}, {kind: "garbage", rows: 2}}
	withLoop(t, m, func(t *testing.T, loop runningLoop) {
		got := withoutWells(loop.lines())
		if m.board != (board{}) || m.incoming > 0 {
			t.Fatal("the game received its own garbage. Remove the mirror: the loop in play that gives g.outbox to g.receive")
		}
		if want := []string{"garbage 1", "garbage 2"}; !slices.Equal(got, want) {
			t.Errorf("with two messages in the outbox: got %q sent, want %q", got[:min(len(got), 4)], want)
		}
	})
}

func TestPlayPassesOnWhatArrives(t *testing.T) {
	m := newMatch(1, hasty{})
	withLoop(t, m, func(t *testing.T, loop runningLoop) {
		go io.WriteString(loop.conn, "lost\n")
		synctest.Wait()
		if m.wins != 1 {
			t.Errorf("the opponent sent lost: got %d wins, want 1", m.wins)
		}
	})
}

func TestPlayListensInASmallWindow(t *testing.T) {
	m := newMatch(1, hasty{})
	withLoop(t, m, func(t *testing.T, loop runningLoop) {
		loop.small.Store(true)
		time.Sleep(time.Second) // a tick comes, and the loop looks again
		synctest.Wait()
		if len(loop.ended) > 0 {
			t.Fatalf("play returned %v within a second, and the opponent was still there.\n"+
				"After a tick, or a beat with no error, the loop must go on", <-loop.ended)
		}
		go io.WriteString(loop.conn, "lost\n")
		synctest.Wait()
		if m.wins != 1 {
			t.Errorf("the opponent sent lost while the window was too small: got %d wins, want 1.\n"+
				"Give every message to g.receive, even if visible is false", m.wins)
		}
	})
}

func TestPlayLosesNoMessageInAFlash(t *testing.T) {
	m := newMatch(1, hasty{})
	fillRows(m, 1)
	withLoop(t, m, func(t *testing.T, loop runningLoop) {
		go io.WriteString(loop.conn, "lost\n")
		time.Sleep(flashTime + time.Second)
		synctest.Wait()
		if m.wins != 1 {
			t.Errorf("the opponent sent lost while a row was flashing: got %d wins, want 1.\n"+
				"Give every message to g.receive, even during a flash", m.wins)
		}
	})
}

func TestPlayEndsWhenTheLinkEnds(t *testing.T) {
	m := newMatch(1, hasty{})
	withLoop(t, m, func(t *testing.T, loop runningLoop) {
		loop.conn.Close()
		if err := await(t, loop.ended, "end of play when the opponent has left"); !errors.Is(err, errLeft) {
			t.Errorf("the opponent has left: got the error %v, want l.err", err)
		}
	})
	if t.Failed() {
		return
	}
	withLoop(t, newMatch(1, hasty{}), func(t *testing.T, loop runningLoop) {
		go io.WriteString(loop.conn, "hello\n")
		if err := await(t, loop.ended, "end of play after a wrong line"); !errors.Is(err, errNonsense) {
			t.Errorf("the opponent sent a wrong line: got the error %v, want l.err", err)
		}
	})
}

func TestPlayEndsWhenTheOpponentIsSilent(t *testing.T) {
	withLoop(t, newMatch(1, hasty{}), func(t *testing.T, loop runningLoop) {
		time.Sleep(maxSilence*time.Second - time.Second/2)
		if len(loop.ended) > 0 {
			t.Fatalf("play ended before %d seconds of silence, with the error %v", maxSilence, <-loop.ended)
		}
		const advice = "Call g.beat at each tick of a ticker that you make before the loop,\nand return its error."
		if err := await(t, loop.ended, "end of play when the opponent is silent", advice); err == nil {
			t.Error("the opponent is silent: got no error, want the error from beat")
		}
	})
}

func TestPlaySendsAndBeatsInEveryState(t *testing.T) {
	tests := []struct {
		name  string
		state state
		small bool
	}{
		{"in a small window", playing, true},
		{"at the question", asking, false},
	}
	for _, test := range tests {
		m := newMatch(1, hasty{})
		m.state = test.state
		withLoop(t, m, func(t *testing.T, loop runningLoop) {
			loop.small.Store(test.small)
			time.Sleep(2 * time.Second)
			loop.lines() // forget the first lines
			time.Sleep(2 * time.Second)
			if len(loop.lines()) == 0 {
				t.Fatalf("%s: got no line for 2 seconds, want one each second.\n"+
					"Call g.beat, and send from g.outbox, there too", test.name)
			}
			time.Sleep(maxSilence * time.Second)
			if len(loop.ended) == 0 {
				t.Errorf("%s: the opponent is silent, and play does not end. Call g.beat there too", test.name)
			}
		})
		if t.Failed() {
			return
		}
	}
}

func TestPlayKeepsAMessageUntilItIsSent(t *testing.T) {
	const delay = 2 * time.Second // so ticks come while a message waits
	m := newMatch(1, hasty{})
	m.outbox = []message{{kind: "garbage", rows: 1}, {kind: "garbage", rows: 2}}
	withLateReader(t, m, delay, func(t *testing.T, loop runningLoop) {
		go io.WriteString(loop.conn, "lost\n")
		synctest.Wait()
		if m.wins != 1 {
			t.Error("on a slow network: the loop stands still while a message waits to be sent.\n" +
				"Send on l.out only as a case of the select, one message at a time")
		}
		time.Sleep(delay)
		got := withoutWells(loop.lines())
		if want := []string{"garbage 1", "garbage 2"}; !slices.Equal(got, want) {
			t.Errorf("on a slow network: got %q sent, want %q.\n"+
				"Remove a message from g.outbox only in the case that has sent it", got[:min(len(got), 4)], want)
		}
	})
}

func TestTheBotIsAtTheOtherEnd(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		l := challenge(hasty{}, 7)
		l.open()
		want := newGame(7)
		want.board.place(want.piece)
		if got := await(t, l.in, "message from the bot"); got.kind != "well" || got.well != want.board {
			t.Errorf("got %q first, want the bot's well with the first piece of seed 7", got)
		}
		awaitEnd(t, l.close, "end of the bot's goroutines")
	})
}

func TestTheBotAtTheOtherEndPlays(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		l := challenge(hasty{}, 7)
		l.open()
		g := newGame(7)
		best := choose(hasty{}, g.board, g.piece, g.next)
		giveUp := time.Now().Add(time.Minute)
		for time.Now().Before(giveUp) {
			well := await(t, l.in, "message from the bot").well
			withPiece := well
			withPiece.place(best.landed)
			if well == withPiece { // the piece is there already
				l.close()
				return
			}
			l.out <- message{kind: "well"} // or the bot would stop, because we are silent
		}
		t.Error("the bot never moves its first piece. Its match needs auto set to true")
		l.close()
	})
}
