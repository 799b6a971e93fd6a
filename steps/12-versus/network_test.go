package main

import (
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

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
		t.Fatalf("a good well: got the error %q, want none.\n"+
			"Its text has %d characters: dots, the letters T and I, and # for garbage", err, len(emptyCells))
	}
	if got := pictureOf(g); !slices.Equal(got, want) {
		top := firstUsedRow(want, got)
		t.Fatalf("the bottom of the well:%s", sideBySide(nil, want[top:], got[top:]))
	}
	if got := g.board[boardHeight-1][2]; got != empty { // a picture shows both as a dot
		t.Fatalf("where the text has a dot: got the cell %q, want empty", got)
	}
	tests := []struct{ name, cells string }{
		{"one cell too few", emptyCells[1:]},
		{"one cell too many", emptyCells + "T"},
		{"an unknown letter", "X" + emptyCells[1:]},
		{"a small letter in the last cell", emptyCells[1:] + "t"},
		{"an escape code", "\x1b[2J" + emptyCells[4:]},
		{"a two-byte letter", "é" + emptyCells[2:]},
	}
	for _, test := range tests {
		if _, err := parseWell(test.cells); !errors.Is(err, errNonsense) {
			t.Errorf("%s: got the error %v, want errNonsense", test.name, err)
		}
	}
}

// goodLines has every kind of message of version 1.
var goodLines = []string{"garbage 1", "garbage 2", "garbage 3", "garbage 4", "lost", "again", "well IJLOSTZ#" + emptyCells[8:]}

func TestParseAndStringAreOpposites(t *testing.T) {
	for _, line := range goodLines {
		msg, err := parse(line)
		if kind, _, _ := strings.Cut(line, " "); err == nil && msg.kind == "" && msg != (message{}) {
			t.Fatalf("a %s line: got a message with no kind, want the kind %q", kind, kind)
		}
		if msg.String() != line || err != nil {
			t.Fatalf("parse(%q): got %q and the error %v, want the same line back", line, msg, err)
		}
	}
}

var badLines = []string{
	"", "hello", "LOST", "lost 1", "again and again", "well", "well T",
	"garbage", "garbage 0", "garbage 5", "garbage -1", "garbage two", "garbage 1 2", "garbage 99999999999999999999",
	"garbage 10", "garbages 2", "wells " + emptyCells,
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
// in a write of its own, and closes. What we send to it is thrown away.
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
	ended := make(chan error, 1)
	go func() { ended <- l.read() }()

	var lines []string
	for {
		select {
		case msg, ok := <-l.in:
			if !ok {
				t.Fatal("read closes l.in, want it to leave that to open")
			}
			lines = append(lines, msg.String())
		case <-l.out:
			t.Fatal("read sends a message on l.out, want it on l.in.\nl.out is for the messages that go to the opponent")
		case err := <-ended:
			return lines, err
		case <-time.After(time.Hour):
			t.Fatal("the connection has ended, but read does not return")
		}
	}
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
		{"a line that is too long, so that l.lines.Err() is bufio.ErrTooLong", []string{"garbage " + strings.Repeat("0", maxLine) + "1"}, nil, errNonsense},
	}
	withFakeClock(t, func(t *testing.T) {
		for _, test := range tests {
			got, err := readAll(t, caller(t, test.texts...))
			if !slices.Equal(got, test.want) || !errors.Is(err, test.err) {
				t.Fatalf("%s:\ngot  %q, then %v\nwant %q, then %v", test.name, got, err, test.want, test.err)
			}
		}
	})
}

// A failingConn is a connection on which every read fails.
type failingConn struct {
	net.Conn
	err error
}

func (c failingConn) Read([]byte) (int, error) { return 0, c.err }

func TestReadSaysWhyTheLinesHaveEnded(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		if _, err := readAll(t, failingConn{caller(t), syscall.ECONNRESET}); !errors.Is(err, errLeft) {
			t.Fatalf("the opponent resets the connection: got the error %v, want errLeft.\nUse closedByThem", err)
		}
		cause := errors.New("no network")
		if _, err := readAll(t, failingConn{caller(t), cause}); err == nil {
			t.Error("the network fails: got no error, want one")
		} else if !errors.Is(err, cause) && !errors.Is(err, errLeft) {
			t.Errorf("the network fails: got the error %q, which does not wrap the scanner's error.\n"+
				"Wrap l.lines.Err() with %%w in fmt.Errorf", err)
		}
	})
}

func TestALinkClosesWhileBothItsGoroutinesWait(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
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
	})
}

// clearScreen is a text that a terminal obeys.
const clearScreen = "\x1b[2J"

// expectHarmless checks that a text for the player has no character
// that a terminal would obey.
func expectHarmless(t *testing.T, what, text, advice string) {
	t.Helper()
	if strings.Contains(text, "\x1b") {
		t.Fatalf("%s: got %q.\nThe game prints this, and a terminal obeys the \\x1b in it.\n%s", what, text, advice)
	}
}

func TestParseKeepsTheLineOutOfItsError(t *testing.T) {
	tests := []struct{ name, line, advice string }{
		{"a bad line", clearScreen, "Return errNonsense, and add nothing from the line"},
		{"a bad number", "garbage " + clearScreen, "Return errNonsense, and add nothing from the line"},
		{"a bad well", "well " + clearScreen + emptyCells[len(clearScreen):],
			"In parse and in parseWell, return errNonsense, and add nothing from the line"},
	}
	for _, test := range tests {
		if _, err := parse(test.line); err != nil {
			expectHarmless(t, "the error of parse for "+test.name, err.Error(), test.advice)
		}
	}
}

func TestReadKeepsTheLineOutOfItsError(t *testing.T) {
	withFakeClock(t, func(t *testing.T) {
		if _, err := readAll(t, caller(t, clearScreen+"\n")); err != nil {
			expectHarmless(t, "the error of read for a bad line", err.Error(),
				"Return the error of parse, and add nothing from the line")
		}
	})
}
