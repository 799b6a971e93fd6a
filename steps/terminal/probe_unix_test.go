//go:build unix

package terminal

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
	"github.com/nsf/termbox-go"
)

// TestMain lets the tests run their own program again, as the probe.
func TestMain(m *testing.M) {
	if os.Getenv("TERMINAL_PROBE") != "" {
		probe()
		return
	}
	os.Exit(m.Run())
}

// probe is a program that shows its latest events, and misbehaves on demand.
func probe() {
	if os.Getenv("PROBE_HURRIES") != "" {
		timeToClose = 50 * time.Millisecond
	}
	in, err := Open()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer Close()
	defer Close()
	if os.Getenv("PROBE_BLOCKS") != "" { // as on macOS
		keys.stop()
		tty.Fd()
		keys, _ = startReader(events, tty)
	}

	var seen []string
	count := 0
	for ev := range in {
		if IsQuit(ev) {
			return
		}
		seen = append(seen[max(len(seen)-7, 0):], name(ev))
		if ev.Type == termbox.EventKey {
			count++
		}
		draw := func() {
			for y, line := range []string{"seen: " + strings.Join(seen, " "), fmt.Sprintf("%d keys", count)} {
				for x, ch := range []rune(line) {
					termbox.SetCell(x, y, ch, Orange|termbox.AttrReverse, Orange)
				}
			}
		}
		Show(47, 21, draw)
		misbehave(ev.Ch, draw)
	}
}

func misbehave(key rune, draw func()) {
	endless := func() {
		for {
			draw()
			termbox.Size()
			time.Sleep(time.Millisecond)
		}
	}
	switch key {
	case '1':
		endless()
	case '2':
		Show(1, 1, endless)
	case '3':
		for {
			Show(1, 1, draw)
			time.Sleep(time.Millisecond)
		}
	case '4':
		Show(1, 1, func() { panic("on purpose") })
	case '5':
		flood()
	case '6':
		for {
			flood()
		}
	case 't':
		SetTitle("one")
		SetTitle("two\a\x1b[31m\u009b")
		Bell()
	case 'r':
		ReportReleases()
	case 'l':
		Close()
		var line string
		fmt.Print("closed: ")
		fmt.Scanln(&line)
		fmt.Println("read", line)
		os.Exit(0)
	case 'h':
		Close()
		syscall.Kill(os.Getpid(), syscall.SIGHUP)
		time.Sleep(patience / 10) // as long as saving a file might take
		os.Exit(3)
	case 'o':
		if _, err := Open(); err != nil {
			panic(err)
		}
	}
}

// flood draws a frame that is far more than a terminal holds unread, if the
// window is large.
func flood() {
	Show(1, 1, func() {
		cells := termbox.CellBuffer()
		for i := range cells {
			cells[i] = termbox.Cell{Ch: '#', Fg: termbox.Attribute(2 + rand.IntN(200))}
		}
	})
}

// probeEnv makes the test program run as the probe. Built with -race, it
// would otherwise sleep for a second before it ends.
var probeEnv = []string{"TERMINAL_PROBE=1", "GORACE=atexit_sleep_ms=0"}

func self(t *testing.T) string {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// A session is the probe, or a shell, in a pseudo-terminal.
type session struct {
	*termtest.Term
	t *testing.T
}

func launch(t *testing.T, program string, opts termtest.Options) session {
	t.Helper()
	opts.Env = append(opts.Env, probeEnv...)
	opts.Timeout = 2 * time.Minute // with -race on a busy computer, a burst of keys is slow
	term, err := termtest.Start(program, opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return session{term, t}
}

// startProbe starts the probe, and waits for its first screen.
func startProbe(t *testing.T, env ...string) session {
	t.Helper()
	s := launch(t, self(t), termtest.Options{Env: env})
	s.see("seen: 80x24\n0 keys")
	return s
}

func (s session) send(keys string) {
	s.t.Helper()
	if err := s.Send(keys); err != nil {
		s.t.Fatal(err)
	}
}

func (s session) see(text string) termtest.Screen {
	s.t.Helper()
	screen, err := s.WaitForText(text)
	if err != nil {
		s.t.Fatal(err)
	}
	return screen
}

// ends checks that the program ends with a status, and restores the terminal.
func (s session) ends(want int) {
	s.t.Helper()
	status, err := s.Wait()
	if err != nil {
		s.t.Fatal(err)
	}
	if status != want || strings.Contains(string(s.Output()), "DATA RACE") {
		s.t.Errorf("exit status %d, want %d and no race, with the screen:\n%s", status, want, s.Screen())
	}
	if err := s.Restored(); err != nil {
		s.t.Error(err)
	}
}
