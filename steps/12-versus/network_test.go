package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/nsf/termbox-go"
)

// emptyCells is an empty well, as a message has it.
var emptyCells = strings.Repeat(".", boardWidth*boardHeight)

func TestParseWell(t *testing.T) {
	pictures := `
		.T........
		TTT......I
		##.#######`
	g := newGame(1)
	_, want := readPictures(t, pictures)
	var err error
	if g.board, err = parseWell(strings.Join(want, "")); err != nil {
		t.Fatalf("a good well: got the error %q, want none", err)
	}
	if got := pictureOf(g); !slices.Equal(got, want) {
		top := firstUsedRow(want, got)
		t.Fatalf("the bottom of the well:%s", sideBySide(nil, want[top:], got[top:]))
	}
	if got := g.board[boardHeight-1][2]; got != empty { // a picture shows both as a dot
		t.Fatalf("where the text has a dot: got the cell %q, want empty", got)
	}
	for name, cells := range map[string]string{
		"one cell too few":  emptyCells[1:],
		"one cell too many": emptyCells + "T",
		"an unknown letter": "X" + emptyCells[1:],
		"an escape code":    "\x1b[2J" + emptyCells[4:],
		"a two-byte letter": "é" + emptyCells[2:],
	} {
		if _, err := parseWell(cells); !errors.Is(err, errNonsense) {
			t.Errorf("%s: got the error %v, want errNonsense", name, err)
		}
	}
}

// goodLines has every kind of message of version 1.
var goodLines = []string{"garbage 1", "garbage 4", "lost", "again", "well IJLOSTZ#" + emptyCells[8:]}

func TestParseAndStringAreOpposites(t *testing.T) {
	for _, line := range goodLines {
		if msg, err := parse(line); msg.String() != line || err != nil {
			t.Fatalf("parse(%q): got %q and the error %v, want the same line back", line, msg, err)
		}
	}
}

var badLines = []string{
	"", "hello", "LOST", "lost 1", "again and again", "well", "well T",
	"garbage", "garbage 0", "garbage 5", "garbage -1", "garbage two", "garbage 1 2", "garbage 99999999999999999999",
}

func TestParseRefusesNonsense(t *testing.T) {
	for _, line := range badLines {
		if _, err := parse(line); !errors.Is(err, errNonsense) {
			t.Errorf("parse(%q): got the error %v, want errNonsense", line, err)
		}
	}
}

func FuzzNoLineHarmsTheGame(f *testing.F) {
	for _, line := range slices.Concat(goodLines, badLines, []string{hello}) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		checkHello(line) // it must not panic
		msg, err := parse(line)
		if err != nil {
			return
		}
		m := newMatch(1, hasty{})
		m.receive(msg)
		m.update()
		m.draw(func(col, row int, ch rune, fg, bg termbox.Attribute) {
			if ch < ' ' {
				t.Fatalf("the line %q put %q on the screen", line, ch)
			}
		})
	})
}

// caller returns one end of a connection. The other end sends the texts, each
// in a write of its own, and hangs up. What we send to it is thrown away.
func caller(t *testing.T, texts ...string) net.Conn {
	near, far := net.Pipe()
	t.Cleanup(func() { near.Close() })
	go io.Copy(io.Discard, far)
	go func() {
		for _, text := range texts {
			io.WriteString(far, text)
		}
		far.Close()
	}()
	return near
}

// readAll returns the messages that arrive on conn, and why there are no more.
func readAll(t *testing.T, conn net.Conn) ([]string, error) {
	t.Helper()
	l := newLink(conn, 1)
	l.open()
	done := make(chan []string, 1)
	go func() {
		var lines []string
		for msg := range l.in {
			lines = append(lines, msg.String())
		}
		l.close()
		done <- lines
	}()
	lines := await(t, done, "end of the link")
	return lines, l.err
}

func TestALinkReadsWholeLines(t *testing.T) {
	tests := []struct {
		name        string
		texts, want []string
		err         error
	}{
		{"two lines in one read", []string{"garbage 2\nlost\n"}, []string{"garbage 2", "lost"}, errLeft},
		{"one line in two reads", []string{"garb", "age 2\n"}, []string{"garbage 2"}, errLeft},
		{"the line ends of Windows", []string{"lost\r\n"}, []string{"lost"}, errLeft},
		{"nonsense", []string{"lost\nhello\nagain\n"}, []string{"lost"}, errNonsense},
		{"a line with no end", []string{"garbage " + strings.Repeat("0", maxLine) + "1"}, nil, errNonsense},
	}
	for _, test := range tests {
		got, err := readAll(t, caller(t, test.texts...))
		if !slices.Equal(got, test.want) || !errors.Is(err, test.err) {
			t.Fatalf("%s:\ngot  %q, then %v\nwant %q, then %v", test.name, got, err, test.want, test.err)
		}
	}
}

func TestALinkClosesWhileBothItsGoroutinesWait(t *testing.T) {
	near, far := net.Pipe()
	defer far.Close()
	l := newLink(near, 1)
	l.open()
	closed := make(chan bool)
	go func() {
		io.WriteString(far, "lost\n")   // nobody takes this message
		l.out <- message{kind: "again"} // and nobody reads this one
		l.close()
		close(closed)
	}()
	await(t, closed, "end of the link")
}

func TestTheBotIsAtTheOtherEnd(t *testing.T) {
	l := challenge(hasty{}, 7)
	l.open()
	want := newGame(7)
	want.board.place(want.piece)
	if got := await(t, l.in, "message from the bot"); got.kind != "well" || got.well != want.board {
		t.Errorf("got %q first, want the bot's well with the first piece of seed 7", got)
	}

	closed := make(chan bool)
	go func() {
		l.close()
		close(closed)
	}()
	await(t, closed, "end of the bot's goroutines")
}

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
	for line, want := range map[string]string{
		"blockfall 27 " + size:    "27",
		"blockfall 27 in colour":  "27",
		"blockfall 1 98x99":       "98x99",
		"blockfall 1 98x99\x1b[J": "98x99",
	} {
		err := checkHello(line)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("checkHello(%q): got the error %q, want one that has only %s of that line", line, fmt.Sprint(err), want)
		}
	}
}

// A switchboard is a net.Listener that needs no network: it has its calls ready.
type switchboard struct {
	net.Listener // nil: only Accept is used
	calls        []net.Conn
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
	near, far := net.Pipe()
	defer near.Close()
	guest, greeted := newLink(far, 0), make(chan error, 1)
	go func() { greeted <- guest.greet() }()

	var log strings.Builder
	l, err := waitForGuest(&switchboard{calls: []net.Conn{
		caller(t, "GET / HTTP/1.1\r\n\r\n"),
		caller(t),
		caller(t, strings.Repeat("x", 2*maxLine)),
		caller(t, "blockfall 27 10x20\n"),
		near,
	}}, 1234, &log)

	if err != nil || l == nil || l.conn != near {
		t.Fatalf("four strangers call, and then a game: got no link to that game, and the error %v", err)
	}
	if strings.Count(log.String(), "\n") != 4 {
		t.Errorf("got this log, want a line for each stranger:\n%s", &log)
	}
	if err := await(t, greeted, "answer to the guest"); err != nil || guest.seed != 1234 {
		t.Errorf("the guest: got the seed %d and the error %v, want 1234", guest.seed, err)
	}
}

func TestTheGuestChecksTheHost(t *testing.T) {
	for _, answer := range []string{"", "HTTP/1.1 400 Bad Request\r\n", "blockfall 27 10x20\nseed 1\n", hello + "\nseed -1\n"} {
		if err := newLink(caller(t, answer), 0).greet(); err == nil {
			t.Errorf("the host says %q: got no error, want one", answer)
		}
	}
}

func TestTheHostShowsAddressesThatAFriendCanUse(t *testing.T) {
	var ours []net.Addr
	for _, ip := range []string{"127.0.0.1", "::1", "192.0.2.7", "169.254.0.7", "fe80::7"} {
		ours = append(ours, &net.IPNet{IP: net.ParseIP(ip)})
	}
	got := reachable(&net.TCPAddr{IP: net.IPv6unspecified, Port: 4000}, ours)
	if len(got) != 2 || got[0] != "192.0.2.7:4000" || !strings.HasPrefix(got[1], "127.0.0.1:4000") {
		t.Errorf("-host :4000: got %q, want 192.0.2.7:4000 and then 127.0.0.1:4000", got)
	}
	got = reachable(&net.TCPAddr{IP: net.ParseIP("127.0.0.1"), Port: 4000}, ours)
	if want := []string{"127.0.0.1:4000"}; !slices.Equal(got, want) {
		t.Errorf("-host 127.0.0.1:4000: got %q, want %q", got, want)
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
		newLink(conn, 7).welcome()
		if got := conn.written.String(); got != test.want {
			t.Errorf("a caller says %q: got the answer %q, want %q", test.line, got, test.want)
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
	stranger := &watchedCall{Conn: caller(t, "GET / HTTP/1.1\r\n\r\n")}
	waitForGuest(&switchboard{calls: []net.Conn{stranger}}, 1234, new(strings.Builder))
	if !stranger.closed {
		t.Error("got a connection that is still open, want a call of its Close")
	}
}
