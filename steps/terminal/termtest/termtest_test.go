package termtest_test

import (
	"strings"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

// shell runs a script in a pseudo-terminal.
func shell(t *testing.T, script string, opts termtest.Options) *termtest.Term {
	t.Helper()
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminals")
	}
	opts.Args = []string{"-c", script}
	term, err := termtest.Start("sh", opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return term
}

func TestKeysSizeEnvironmentAndStatus(t *testing.T) {
	term := shell(t, `echo "$TERM $A"; stty size; read line; stty size; echo "got $line"; exit 3`,
		termtest.Options{Env: []string{"A=b"}, Width: 40, Height: 10})
	if _, err := term.WaitForText("10 40"); err != nil {
		t.Fatal(err)
	}
	term.Resize(50, 12)
	term.Send("hi" + termtest.Enter)
	if status, err := term.Wait(); status != 3 || err != nil {
		t.Errorf("Wait() = %d, %v, want 3", status, err)
	}
	if got, want := term.Screen().String(), "xterm-256color b\n10 40\nhi\n12 50\ngot hi"; got != want {
		t.Errorf("the screen is %q, want %q", got, want)
	}
	if err := term.Restored(); err != nil {
		t.Error(err)
	}
	if _, err := term.WaitForText("never"); err == nil || !strings.Contains(err.Error(), "got hi") {
		t.Errorf("waiting after the end gave %v, want an error that shows the screen", err)
	}
}

func TestCells(t *testing.T) {
	term := shell(t, `printf 'a\033[1;31mb\033[m\033[7;38;5;208mc\033[m\033[4;42md\033[m\355\225'; read x; printf '\234'`, termtest.Options{})
	term.WaitForText("abcd")
	term.Send("\x04") // the end of input, with no echo: the rest of the last character follows
	term.Wait()
	const none = termtest.Default
	for x, want := range []termtest.Cell{
		{Ch: 'a', Fg: none, Bg: none},
		{Ch: 'b', Fg: 1, Bg: none, Bold: true},
		{Ch: 'c', Fg: 208, Bg: none, Reverse: true},
		{Ch: 'd', Fg: none, Bg: 2, Underline: true},
	} {
		if got := term.Screen()[0][x]; got != want {
			t.Errorf("cell %d is %+v, want %+v", x, got, want)
		}
	}
	if !term.Screen().Contains("한") {
		t.Errorf("a character that came in two pieces is missing from %q", term.Screen())
	}
}

func TestRestoredSeesEachFault(t *testing.T) {
	for script, want := range map[string]string{
		`stty -echo`:            "settings",
		`printf '\033[?1049h'`:  "second screen",
		`printf '\033[?25l'`:    "cursor",
		`printf '\033='`:        "keypad",
		`printf '\033[31m'`:     "colour",
		`printf '\033[?2004h'`:  "pastes",
		`printf '\033]0;x\007'`: "title",
	} {
		term := shell(t, script, termtest.Options{})
		term.Wait()
		if err := term.Restored(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("after %s, Restored() = %v, want an error about the %s", script, err, want)
		}
	}
}

func TestWaitsTimeOut(t *testing.T) {
	term := shell(t, "read line", termtest.Options{Timeout: 20 * time.Millisecond})
	if _, err := term.WaitForText("never"); err == nil {
		t.Error("WaitForText found text that is not there")
	}
	if _, err := term.Wait(); err == nil {
		t.Error("Wait returned no error for a program that is still running")
	}
}

func TestHangUpSendsASignal(t *testing.T) {
	term := shell(t, "echo ready; exec sleep 60", termtest.Options{})
	term.WaitForText("ready")
	term.HangUp()
	if status, err := term.Wait(); status != -1 || err != nil {
		t.Errorf("Wait() = %d, %v, want -1", status, err)
	}
}
