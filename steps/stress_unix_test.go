//go:build unix

package steps_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
	"golang.org/x/sys/unix"
)

// racing is the programs with the race detector, where it can be had: it
// needs a C compiler.
var racing version = sync.OnceValues(func() (string, error) {
	if cgo, _ := goCommand(nil, "env", "CGO_ENABLED"); strings.TrimSpace(cgo) != "1" {
		return shipped()
	}
	return build(steps(1, final), "-race")
})

// patient allows for nine programs at once, which the race detector slows down.
var patient = termtest.Options{Timeout: 3 * time.Minute}

// modern is patient, and gives final its own rules in place of the classic.
func modern(p program) termtest.Options {
	opts := patient
	if p == final {
		opts.Args = []string{"-rules", "modern"}
	}
	return opts
}

func TestLongAMegabyteOfRandomBytes(t *testing.T) {
	needLong(t)
	each(t, steps(1, final), func(t *testing.T, p program) {
		v := shipped
		if p == 1 || p >= 8 { // the others have the loop of one of these, or less
			v = racing
		}
		random := rand.New(rand.NewPCG(uint64(p), 0))
		var noise []byte
		for len(noise) < 1<<20 {
			// Leave out what ends the game. The last six start letters of other alphabets.
			if b := byte(random.Uint32()); strings.IndexByte("qQnN\x03\xce\xcf\xd0\xd1\xd7\xe3", b) < 0 {
				noise = append(noise, b)
			}
		}
		w := v.play(t, p, modern(p))
		w.send(string(noise))
		w.send("\x1b[201~q") // the first part ends any sequence or paste
		w.ends(0)
		w.seeFarewell(p)
	})
}

func TestLongAStormOfResizes(t *testing.T) {
	needLong(t)
	each(t, steps(1, final), func(t *testing.T, p program) {
		random := rand.New(rand.NewPCG(uint64(p), 0))
		w := racing.play(t, p, patient)
		for range 100 {
			for _, size := range [][2]int{{0, 0}, {random.IntN(501), random.IntN(201)}, {500, 200}, {random.IntN(70), random.IntN(25)}} {
				w.resize(size[0], size[1])
				w.send(left + right)
				time.Sleep(time.Duration(random.IntN(4)) * time.Millisecond) // so that resizes hit every part of a frame
			}
		}
		w.resize(80, 24)
		w.until("a whole screen, with nothing left over", func(v view) bool {
			screen := w.Screen()
			return screen.Contains("quit") && !screen.Contains("small") && strings.Count(screen.String(), "#") == 2*(2*21+10)
		})
		w.send("q")
		w.ends(0)
	})
}

// stall makes the terminal stop reading, and has the program write far more
// than a terminal holds. That takes longer than the watchdog would wait.
func (w window) stall() {
	w.t.Helper()
	w.Stall(true)
	for i := range 700 {
		w.resize(80+i%2, 24)
		w.send(left + right)
		time.Sleep(5 * time.Millisecond)
	}
}

func TestLongATerminalThatStopsReading(t *testing.T) {
	needLong(t)
	for name, then := range map[string]func(window){
		"and starts again": func(w window) {
			w.Stall(false)
			w.resize(30, 10)
			w.see("too small")
			w.resize(80, 24)
			w.seeWell()
			w.send("q")
			w.ends(0)
		},
		"and q waits for it": func(w window) {
			w.send("q")
			w.Stall(false)
			w.ends(0)
		},
		"and a signal comes": func(w window) {
			w.signal(syscall.SIGTERM)
			if runtime.GOOS != "linux" {
				w.Stall(false) // elsewhere, a program that owns a terminal cannot end until its output is read
			}
			w.ends(0)
		},
		"and closes": func(w window) {
			w.HangUp()
			w.exits(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			each(t, steps(1, final), func(t *testing.T, p program) {
				w := racing.play(t, p, patient)
				w.stall()
				then(w)
			})
		})
	}
}

// screens lists the screens, the first program to have each, and the way there
// from the start of a game. Two of them pass by themselves, so on a busy
// computer the test may meet the screen that follows.
var screens = []struct {
	name  string
	from  program
	reach func(window)
}{
	{"well", 1, func(window) {}},
	{"too small", 1, func(w window) { w.resize(30, 10); w.see("too small") }},
	{"flash", 6, func(w window) { w.send(oneLine); w.seeOutput("====") }},
	{"curtain", 7, func(w window) {
		w.send(topOut)
		w.until("the curtain", func(v view) bool { return v.well[0] == "##########" })
	}},
	{"question", 7, func(w window) { w.send(topOut); w.see("Play again?") }},
	{"pause", final, func(w window) { w.send("p"); w.see("PAUSED") }},
	{"title", final, nil},
}

// endings returns every way to end a program from outside.
func endings() map[string]func(window) {
	ways := map[string]func(window){
		"q":      func(w window) { w.send("q"); w.ends(0) },
		"Ctrl-C": func(w window) { w.send(termtest.CtrlC); w.ends(0) },
		"close":  func(w window) { w.HangUp(); w.exits(0) },
		"stop, go on and q": func(w window) {
			for _, signal := range []os.Signal{unix.SIGTSTP, unix.SIGWINCH, unix.SIGIO, unix.SIGSTOP, unix.SIGCONT} {
				w.signal(signal)
			}
			w.send("q")
			w.ends(0)
		},
	}
	for _, signal := range quitSignals {
		ways[signal.String()] = func(w window) { w.signal(signal); w.ends(0) }
	}
	return ways
}

func TestLongEachEndingOnEachScreen(t *testing.T) {
	needLong(t)
	for _, screen := range screens {
		each(t, steps(screen.from, final), func(t *testing.T, p program) {
			for name, end := range endings() {
				t.Run(fmt.Sprintf("%s/%s", screen.name, name), func(t *testing.T) {
					if screen.reach == nil {
						w := racing.launch(t, p, patient)
						w.see("q quits")
						end(w)
						return
					}
					w := racing.play(t, p, patient)
					screen.reach(w)
					end(w)
				})
			}
		})
	}
}

func TestLongAClosedWindowLeavesNothingOfGoRun(t *testing.T) {
	needLong(t)
	each(t, steps(1, final), func(t *testing.T, p program) {
		// Every process holds this pipe, so reading it ends when they all have.
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := unix.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		opts := patient
		opts.Args = slices.Concat([]string{"-c", `exec go run -buildvcs=false "$@" >"$0"`, pipe, p.dir()}, arguments(t, p))
		term, err := termtest.Start("sh", opts)
		if err != nil {
			t.Fatal(err)
		}
		defer term.Close()
		output, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		defer output.Close()

		window{term, t}.see("quit")
		term.HangUp()
		output.SetReadDeadline(time.Now().Add(opts.Timeout))
		if _, err := io.ReadAll(output); err != nil {
			t.Errorf("a process is left: %v", err)
		}
	})
}
