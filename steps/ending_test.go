package steps_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// seeFarewell checks what p leaves on the shell's screen when it is quit.
func (w window) seeFarewell(p program) {
	w.t.Helper()
	want := ""
	if p >= 7 {
		want = "Thanks for playing!"
	}
	if got := w.Screen().String(); got != want {
		w.t.Errorf("the shell's screen shows %q, want %q", got, want)
	}
}

func TestKeysThatQuit(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		for _, key := range []string{"q", "Й", termtest.CtrlC} {
			w := shipped.play(t, p, termtest.Options{})
			w.send(key)
			w.ends(0)
			w.seeFarewell(p)
		}
	})
}

var quitSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

func (w window) signal(signal os.Signal) {
	w.t.Helper()
	if err := w.Process().Signal(signal); err != nil {
		w.t.Fatal(err)
	}
}

func TestSignalsThatQuit(t *testing.T) {
	// A signal arrives as Ctrl-C, which TestKeysThatQuit gives to every program.
	each(t, []program{1, 8, final}, func(t *testing.T, p program) {
		for _, signal := range quitSignals {
			w := shipped.play(t, p, termtest.Options{})
			w.signal(signal)
			w.ends(0)
			w.seeFarewell(p)
		}
	})
}

func TestAClosedWindowEndsTheProgram(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{})
		w.HangUp()
		w.exits(0)
	})
}

// faultySteps has a step of each kind of loop: a range, and a select.
var faultySteps = []program{1, 8}

// faulty is those steps with two mistakes that a learner might make, each set
// off by a key.
var faulty version = sync.OnceValues(func() (string, error) {
	flag, err := overlay(faultySteps, "main.go", func(text string) string {
		return strings.Replace(text, "terminal.IsQuit(ev)", "mistake(ev)", 1) + mistake
	})
	if err != nil {
		return "", err
	}
	return build(faultySteps, flag)
})

const panicKey, loopKey = "!", "@"

const mistake = `
func mistake(ev termbox.Event) bool {
	switch ev.Ch {
	case '!':
		var b board
		return b[ev.Ch*boardHeight][0] == empty
	case '@':
		terminal.Show(1, 1, func() { drawText(termbox.SetCell, 0, 0, "looping", plain) })
		for {
		}
	}
	return terminal.IsQuit(ev)
}
`

func TestAPanicLeavesAReadableTrace(t *testing.T) {
	each(t, faultySteps, func(t *testing.T, p program) {
		w := faulty.play(t, p, termtest.Options{Width: 200})
		w.send(panicKey)
		w.ends(2)
		// In a terminal that is not restored, the lines would form stairs.
		w.see("panic: runtime error: index out of range")
		w.see("\ngoroutine 1 [running]:\nmain.mistake(")
	})
}

func TestLongCtrlCEndsAnEndlessLoop(t *testing.T) {
	needLong(t) // the watchdog waits for a second
	each(t, faultySteps, func(t *testing.T, p program) {
		w := faulty.play(t, p, termtest.Options{})
		w.send(loopKey)
		w.see("looping")
		w.send(strings.Repeat(left, 1000) + "q" + termtest.CtrlC)
		w.ends(1)
		w.see("The program did not quit when asked")
	})
}

// expectSentence checks that text is one line, which says what to do.
func expectSentence(t *testing.T, text []byte, advice string) {
	t.Helper()
	if bytes.Count(text, []byte("\n")) != 1 || bytes.Contains(text, []byte("\x1b")) || !bytes.Contains(text, []byte(advice)) {
		t.Errorf("the program says %q, want one plain line with %q in it", text, advice)
	}
}

func TestAnUnusableTerm(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		for _, term := range []string{"", "dumb"} {
			w := shipped.launch(t, p, termtest.Options{Env: []string{"TERM=" + term}})
			w.ends(1)
			expectSentence(t, w.Output(), "set TERM=xterm")
		}
	})
}

func TestAnUnknownTermWorks(t *testing.T) {
	each(t, steps(1, final), func(t *testing.T, p program) {
		w := shipped.play(t, p, termtest.Options{Env: []string{"TERM=never-heard-of-it"}})
		w.send("q")
		w.ends(0)
	})
}

func TestTheCommandLine(t *testing.T) {
	each(t, steps(2, final), func(t *testing.T, p program) { // step 1 has no flags
		for args, want := range map[string]int{"-help": 0, "-speed 3": 2, "-seed": 2, "-seed -1": 2, "-seed x": 2, "7": 2} {
			cmd := exec.CommandContext(t.Context(), shipped.path(t, p), strings.Fields(args)...)
			cmd.Env = append(os.Environ(), "TERM=dumb") // it must never take over the real terminal
			out, _ := cmd.CombinedOutput()
			if got := cmd.ProcessState.ExitCode(); got != want || !bytes.Contains(out, []byte("-seed")) && !bytes.Contains(out, []byte("-help")) {
				t.Errorf("%s: status %d, want %d and a pointer to the flags:\n%s", args, got, want, out)
			}
		}
	})
}
