package steps_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// These tests play step 12 over real sockets, which its own tests never open.
// They also ask more of it than its own tests may, which judge learners' games.

// versusHello is the greeting of version 1, which learners' games rely on.
const versusHello = "blockfall 1 10x20\n"

// A side is one copy of step 12, in a terminal of its own.
type side struct {
	*termtest.Term
	t *testing.T
}

func startSide(t *testing.T, args ...string) side {
	t.Helper()
	needTerminal(t)
	args = append(args, "-scores", filepath.Join(t.TempDir(), "best.json"))
	term, err := termtest.Start(shipped.path(t, versus), termtest.Options{Args: args})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return side{term, t}
}

// startHost returns a host that is waiting, and the address that it shows.
func startHost(t *testing.T) (side, string) {
	t.Helper()
	host := startSide(t, "-host", "127.0.0.1:0", "-seed", "5")
	shown := regexp.MustCompile(`-join (127\.0\.0\.1:\d+)\r\n`)
	if _, err := host.WaitFor(func(termtest.Screen) bool { return shown.Match(host.Output()) }); err != nil {
		t.Fatal(err)
	}
	return host, string(shown.FindSubmatch(host.Output())[1])
}

// press types keys, and waits until text is on the screen.
func (s side) press(keys, text string) {
	s.t.Helper()
	if err := s.Send(keys); err != nil {
		s.t.Fatal(err)
	}
	s.shows(text)
}

func (s side) shows(text string) {
	s.t.Helper()
	if _, err := s.WaitForText(text); err != nil {
		s.t.Fatal(err)
	}
}

// ends checks the exit status, the last words, and that the terminal is back.
func (s side) ends(want int, words string) {
	s.t.Helper()
	got, err := s.Wait()
	if got != want || err != nil || !s.Screen().Contains(words) {
		s.t.Errorf("got status %d (%v) and this screen, want %d and %q:\n%s", got, err, want, words, s.Screen())
	}
	if err := s.Restored(); err != nil {
		s.t.Error(err)
	}
}

// call connects to a host, and sends text.
func call(t *testing.T, address, text string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	io.WriteString(conn, text)
	return conn
}

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func TestVersusAWholeMatch(t *testing.T) {
	t.Parallel()
	host, address := startHost(t)
	guest := startSide(t, "-join", address)
	host.shows("You 0, them 0")
	guest.shows("You 0, them 0")

	// Seed 5 deals three O pieces first. The host sees them land in the other well.
	left := strings.Repeat(termtest.Left, 2)
	guest.press(left+left+" "+left+"  ", "##[][][][][][] . . . .##   ")
	host.shows("  ##[][][][][][] . . . .##")

	guest.press(strings.Repeat(" ", 30), "YOU LOSE")
	host.shows("YOU WIN!")
	host.shows("Play again?")
	guest.shows("Play again?")
	host.press("y", "Waiting for them")
	guest.press("y", "You 0, them 1")
	host.shows("You 1, them 0")

	guest.press("q", "Thanks for playing!")
	guest.ends(0, "You won 0, and lost 1.")
	host.ends(0, "Your opponent has left.")
}

func TestVersusTheHostWaitsOnAndThenSpeaksTheProtocol(t *testing.T) {
	t.Parallel()
	host, address := startHost(t)
	for text, want := range map[string]string{
		"GET / HTTP/1.1\r\n":  "did not say hello",
		"blockfall 2 10x20\n": "is version 2",
		"blockfall 1 6x12\n":  "well is 6x12",
	} {
		call(t, address, text)
		host.shows(want)
	}

	conn := call(t, address, versusHello+"garbage 2\n")
	lines := bufio.NewScanner(conn)
	for _, want := range []string{"^blockfall 1 10x20$", "^seed 5$"} {
		if lines.Scan(); !regexp.MustCompile(want).MatchString(lines.Text()) {
			t.Fatalf("got the line %q, want %s", lines.Text(), want)
		}
	}
	raised := regexp.MustCompile(`^well [.O]{180}[#.]{20}$`)
	for lines.Scan() && !(raised.MatchString(lines.Text()) && strings.Count(lines.Text(), "#") == 18) {
	}
	if !raised.MatchString(lines.Text()) {
		t.Fatalf("got no well with two rows of garbage: %v", lines.Err())
	}

	io.WriteString(conn, "\x1b]2;surprise\a\n")
	host.ends(1, "does not understand")
	if strings.Contains(string(host.Output()), "surprise") {
		t.Error("what the opponent sent reached the terminal")
	}
}

func TestVersusASmallWindowIsNoPause(t *testing.T) {
	t.Parallel()
	host, address := startHost(t)
	if err := host.Resize(30, 10); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(call(t, address, versusHello))
	host.shows("Window too small")

	// A host that stands still gives up on our silence, which ends the lines.
	fallen := regexp.MustCompile(`^well \.{10}.*O`)
	for lines.Scan() {
		if fallen.MatchString(lines.Text()) {
			return
		}
	}
	t.Error("got no well in which the piece has left the top row")
}

func TestVersusKeysTypedWhileWaitingAreNotPlayed(t *testing.T) {
	t.Parallel()
	host, address := startHost(t)
	host.press("   typed", "typed")
	call(t, address, versusHello)
	host.shows("You 0, them 0")
	host.press(termtest.Down, "SCORE      1")
}

func TestVersusTheOpponentLeaves(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*net.TCPConn){
		"in mid-line": func(conn *net.TCPConn) {
			io.WriteString(conn, "well ....")
			conn.CloseWrite()
		},
		"with a reset": func(conn *net.TCPConn) {
			conn.SetLinger(0)
			conn.Close()
		},
	} {
		t.Run(name, func(t *testing.T) {
			host, address := startHost(t)
			conn := call(t, address, versusHello)
			host.shows("You 0, them 0")
			leave(conn.(*net.TCPConn))
			host.ends(0, "Your opponent has left.")
		})
	}
}

// The tests in testdata call the step's functions, so they are put into it.
func TestVersusFromInside(t *testing.T) {
	t.Parallel()
	inside := filepath.Join(versus.dir(), "inside_test.go")
	flag, err := overlayFlag(t.TempDir(), map[string]string{inside: "testdata/inside_test.go"})
	if err != nil {
		t.Fatal(err)
	}
	out, err := goCommand(nil, "test", flag, "-vet=off", "-v", "-run=^TestInside", versus.dir())
	if err != nil || !strings.Contains(out, "--- PASS: TestInside") {
		t.Errorf("got the error %v and this output, want tests that pass:\n%s", err, out)
	}
}

func TestVersusCannotStart(t *testing.T) {
	t.Parallel()
	listener := listenOnLoopback(t)
	address := listener.Addr().String()
	startSide(t, "-host", address).ends(1, "try another port")
	startSide(t, "-host", address, "-join", address).ends(2, "not both")
	startSide(t, "-host", "4000").ends(1, "missing port")

	guest := startSide(t, "-join", address)
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprintln(conn, "blockfall 2 10x20")
	guest.ends(1, "the other game is version 2")

	// The port stays ours while conn is open, so nobody else can answer there.
	listener.Close()
	startSide(t, "-join", address).ends(1, "no game answers")
}

func TestLongVersusGivesUpOnSilence(t *testing.T) {
	needLong(t)
	t.Parallel()
	guest := startSide(t, "-join", listenOnLoopback(t).Addr().String())

	host, address := startHost(t)
	call(t, address, "") // a stranger who says nothing
	call(t, address, versusHello)
	host.shows("You 0, them 0")
	host.ends(1, "has not answered for 10 seconds")
	guest.ends(1, "did not say hello")
}
