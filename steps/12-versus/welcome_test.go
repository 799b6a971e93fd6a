package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

func TestCheckHello(t *testing.T) {
	size := fmt.Sprintf("%dx%d", boardWidth, boardHeight)
	if err := checkHello("blockfall 1 " + size); err != nil {
		t.Errorf("our own hello: got the error %q, want none", err)
	}
	for _, line := range []string{"GET / HTTP/1.1", "", "blockfall", "blockfall 1", "\x1b[2J"} {
		if err := checkHello(line); !errors.Is(err, errStranger) {
			t.Fatalf("checkHello(%q): got the error %v, want errStranger", line, err)
		}
	}
	tests := []struct{ line, want string }{
		{"blockfall 27 " + size, "27"},
		{"blockfall 27 in colour", "27"},
		{"blockfall 1 98x99", "98x99"},
		{"blockfall 1 98x99\x1b[J", "98x99"},
	}
	for _, test := range tests {
		err := checkHello(test.line)
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("checkHello(%q): got the error %q, want one that has only %s of that line", test.line, fmt.Sprint(err), test.want)
		}
	}
}

// answerLate returns one end of a connection. The other end says the text at
// once, and "lost" an hour later. What we send to it is thrown away.
func answerLate(t *testing.T, text string) net.Conn {
	near, far := net.Pipe()
	ctx := t.Context()
	t.Cleanup(func() { near.Close() })
	go io.Copy(io.Discard, far)
	go func() {
		defer far.Close()
		if text != "" {
			io.WriteString(far, text)
		}
		select {
		case <-time.After(time.Hour):
			io.WriteString(far, "lost\n")
		case <-ctx.Done():
		}
	}()
	return near
}

func TestWelcomeAnswersAGuest(t *testing.T) {
	conn := &wiretap{Conn: caller(t, hello+"\n")}
	err := newLink(conn, 7).welcome()
	if got, want := conn.written.String(), hello+"\nseed 7\n"; got != want || err != nil {
		t.Fatalf("a guest says hello:\ngot  %q and the error %v\nwant %q and no error\n"+
			"The guest gets only what you write to l.conn. End each line with \\n", got, err, want)
	}

	conn = &wiretap{Conn: caller(t, hello+"\n")}
	newLink(conn, 1234).welcome()
	if got, want := conn.written.String(), hello+"\nseed 1234\n"; got != want {
		t.Errorf("l.seed is 1234:\ngot  %q\nwant %q", got, want)
	}
}

// A wiretap is a net.Conn that keeps what is written to it.
type wiretap struct {
	net.Conn
	written strings.Builder
}

func (w *wiretap) Write(text []byte) (int, error) { return w.written.Write(text) }

func TestTheHostAnswersAnotherVersionButNoStranger(t *testing.T) {
	tests := []struct{ line, want string }{
		{"blockfall 27 10x20\n", hello + "\nseed 7\n"},
		{"GET / HTTP/1.1\n", ""},
	}
	for _, test := range tests {
		conn := &wiretap{Conn: caller(t, test.line)}
		err := newLink(conn, 7).welcome()
		if err == nil {
			t.Errorf("a caller says %q: got no error, want one", test.line)
		} else if test.want != "" && !strings.Contains(err.Error(), "27") {
			t.Errorf("a caller says %q: got the error %q, want the error from checkHello", test.line, err)
		}
		if got := conn.written.String(); got != test.want {
			t.Errorf("a caller says %q: got the answer %q, want %q", test.line, got, test.want)
		}
	}
}

func TestWelcomeWaitsForTwoSeconds(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		start := time.Now()
		err := newLink(answerLate(t, ""), 7).welcome()
		if waited := time.Since(start); err == nil || waited < 2*time.Second || waited >= 10*time.Second {
			t.Errorf("a caller says nothing: got the error %v after %v, want an error after 2s", err, waited)
		}
	})
}

// expectLateLine checks that a link from answerLate still gets its last line.
func expectLateLine(t *testing.T, l *link, advice string) {
	t.Helper()
	if !l.lines.Scan() {
		t.Errorf("after the greeting, a read fails with the error %q. %s", fmt.Sprint(l.lines.Err()), advice)
	}
}

func TestWelcomeRemovesItsDeadline(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		l := newLink(answerLate(t, hello+"\n"), 7)
		l.welcome()
		expectLateLine(t, l, "Remove the deadline when welcome returns")
	})
}

func TestGreetHasADeadlineAndRemovesIt(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		start := time.Now()
		if err := newLink(answerLate(t, ""), 0).greet(); err == nil || time.Since(start) >= time.Hour {
			t.Fatalf("the host says nothing: got the error %v after %v, want an error after 10s", err, time.Since(start))
		}
		l := newLink(answerLate(t, hello+"\nseed 7\n"), 0)
		l.greet()
		expectLateLine(t, l, "Remove the deadline when greet returns")
	})
}

// A switchboard is a net.Listener that needs no network: it has its calls ready.
type switchboard struct {
	calls []net.Conn
}

func (s *switchboard) Addr() net.Addr {
	return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 4000}
}

func (s *switchboard) Close() error {
	s.calls = nil
	return nil
}

func (s *switchboard) Accept() (net.Conn, error) {
	if len(s.calls) == 0 {
		return nil, net.ErrClosed
	}
	conn := s.calls[0]
	s.calls = s.calls[1:]
	return conn, nil
}

func TestTheHostWaitsOnAfterStrangers(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer near.Close()
		guest, greeted := newLink(far, 0), make(chan error, 1)
		go func() { greeted <- guest.greet() }()

		stuck := time.AfterFunc(time.Hour, func() {
			t.Error("a stranger calls, and waitForGuest waits for ever.\n" +
				"Call Close on the connection: the link's close works only after open")
		})
		defer stuck.Stop()

		var log strings.Builder
		l, err := waitForGuest(&switchboard{calls: []net.Conn{
			caller(t, "GET / HTTP/1.1\r\n\r\n"),
			caller(t),
			caller(t, strings.Repeat("x", 2*maxLine)),
			caller(t, "blockfall 27 10x20\n"),
			near,
		}}, 1234, &log)

		if err != nil || l == nil || l.conn != near {
			t.Fatalf("four strangers call, and then a game: got no link to that game, and the error %v.\n"+
				"After a stranger, call Accept again.\nReturn only a good guest, or an error from Accept", err)
		}
		if log.Len() == 0 {
			t.Error("got nothing in log, want a line for each stranger. Write there with fmt.Fprintln(log, ...)")
		} else if strings.Count(log.String(), "\n") < 4 {
			t.Errorf("got this log, want a line for each stranger:\n%s", &log)
		} else if strings.Contains(log.String(), "<nil>") || strings.Contains(log.String(), "%!") ||
			!strings.Contains(log.String(), "27") {
			t.Errorf("got this log, want the error from welcome in each line:\n%s", &log)
		}
		if err := await(t, greeted, "answer to the guest"); err != nil || guest.seed != 1234 {
			t.Errorf("the guest: got the seed %d and the error %v, want 1234", guest.seed, err)
		}
	})
}

func TestTheGuestsConnectionStaysOpen(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		guest := answerLate(t, hello+"\n")
		l, err := waitForGuest(&switchboard{calls: []net.Conn{guest}}, 1234, io.Discard)
		if l == nil {
			t.Fatalf("a game calls: got no link to that game, and the error %v", err)
		}
		expectLateLine(t, l, "Close only a stranger's connection: a deferred Close closes the guest's too")
	})
}

func TestTheGuestChecksTheHost(t *testing.T) {
	for _, answer := range []string{"", "HTTP/1.1 400 Bad Request\r\n", "blockfall 27 10x20\nseed 1\n", hello + "\nseed -1\n"} {
		if err := newLink(caller(t, answer), 0).greet(); err == nil {
			t.Errorf("the host says %q: got no error, want one", answer)
		}
	}
}

func TestBothSidesOfTheWellMustMatch(t *testing.T) {
	for _, size := range []point{{boardWidth + 1, boardHeight}, {boardWidth, boardHeight + 1}} {
		line := fmt.Sprintf("blockfall %d %dx%d", protocol, size.x, size.y)
		if checkHello(line) == nil {
			t.Errorf("checkHello(%q): got no error, want one", line)
		}
	}
}

// The package net refuses this address before it uses the network.
func TestAnAddressNeedsAPort(t *testing.T) {
	if _, err := host("127.0.0.1", 1, io.Discard); err == nil {
		t.Error("-host 127.0.0.1: got no error, want one")
	}
	if _, err := join("127.0.0.1"); err == nil {
		t.Error("-join 127.0.0.1: got no error, want one")
	}
}

// A watchedCall is a connection that knows whether it has been closed.
type watchedCall struct {
	net.Conn
	closed bool
}

func (c *watchedCall) Close() error {
	c.closed = true
	return c.Conn.Close()
}

func TestTheHostHangsUpOnAStranger(t *testing.T) {
	for _, line := range []string{"GET / HTTP/1.1\r\n", "blockfall 27 10x20\n"} {
		stranger := &watchedCall{Conn: caller(t, line)}
		_, err := waitForGuest(&switchboard{calls: []net.Conn{stranger}}, 1234, new(strings.Builder))
		if !stranger.closed {
			t.Fatalf("a caller says %q: got a connection that is still open, want a call of its Close", line)
		}
		if err == nil {
			t.Fatal("Accept fails: got no error from waitForGuest, want that error")
		}
	}
}

func TestCheckHelloSaysWhichSideHasWhat(t *testing.T) {
	size := fmt.Sprintf("%dx%d", boardWidth, boardHeight)
	tests := []struct{ line, want string }{
		{"blockfall 27 " + size, fmt.Sprint("the other game is version 27, and this one is version ", protocol)},
		{"blockfall 1 98x99", "the other well is 98x99, and this one is " + size},
	}
	for _, test := range tests {
		text := fmt.Sprint(checkHello(test.line))
		expectNumbers(t, fmt.Sprintf("checkHello(%q)", test.line), text, test.want)
	}
}

// A watchedLog is a switchboard that looks at the log whenever the host waits.
type watchedLog struct {
	switchboard
	log  strings.Builder
	seen string
}

func (w *watchedLog) Accept() (net.Conn, error) {
	w.seen = w.log.String()
	return w.switchboard.Accept()
}

func TestTheHostReportsAStrangerAtOnce(t *testing.T) {
	w := &watchedLog{}
	w.calls = []net.Conn{caller(t, "GET / HTTP/1.1\r\n\r\n")}
	waitForGuest(w, 1234, &w.log)
	if w.seen == "" {
		t.Error("a stranger calls: got an empty log while the host waits for the next call, want a line in it")
	}
}

// badHellos has a stranger and a game of another version, which both send clearScreen.
var badHellos = []string{clearScreen + "\n", "blockfall 27 " + clearScreen + "\n"}

func TestWelcomeKeepsTheLineOutOfItsError(t *testing.T) {
	for _, line := range badHellos {
		if err := newLink(caller(t, line), 7).welcome(); err != nil {
			expectHarmless(t, "the error of welcome for a bad hello", err.Error(),
				"Return the error of checkHello, and add nothing from the line")
		}
	}
}

func TestTheHostKeepsTheLineOutOfItsLog(t *testing.T) {
	for _, line := range badHellos {
		var log strings.Builder
		waitForGuest(&switchboard{calls: []net.Conn{caller(t, line)}}, 1234, &log)
		expectHarmless(t, "the log after a bad hello", log.String(),
			"Write the error of welcome, and nothing that the caller has sent")
	}
}

// A watchedHangUp is a switchboard that looks at a stranger's call whenever the host waits.
type watchedHangUp struct {
	switchboard
	stranger *watchedCall
	closed   bool
}

func (w *watchedHangUp) Accept() (net.Conn, error) {
	w.closed = w.stranger.closed
	return w.switchboard.Accept()
}

func TestTheHostHangsUpBeforeItWaitsAgain(t *testing.T) {
	w := &watchedHangUp{stranger: &watchedCall{Conn: caller(t, "GET / HTTP/1.1\r\n")}}
	w.calls = []net.Conn{w.stranger}
	waitForGuest(w, 1234, io.Discard)
	if !w.closed {
		t.Error("a stranger calls: its connection is still open while the host waits for the next call.\n" +
			"Call Close at once. A deferred call waits until waitForGuest returns")
	}
}
