//go:build unix

package terminal

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"example.com/blockfall/steps/terminal/termtest"
)

func TestKeysArrive(t *testing.T) {
	s := startProbe(t)
	s.send("\x1b[D\x1bOC\xff\x1bOtXㅋ \x1b[200~q\x1b[201~\x1b")
	s.see("seen: 80x24 left right left x z space key27\n")
	s.send("ㅂ")
	s.ends(0)
}

func TestNoKeyOfABurstIsLost(t *testing.T) {
	s := startProbe(t)
	s.send(strings.Repeat("\x1b[D\x1bOC", 750) + "e") // more than one read takes
	s.see("right e\n1501 keys")
}

func TestKeysTypedBeforeOpenAreDropped(t *testing.T) {
	s := launch(t, "sh", termtest.Options{Args: []string{"-c", `read line; exec "$0"`, self(t)}})
	s.send("\na whole line\nand a part of one")
	s.see("0 keys")
	s.send("z")
	s.see("seen: 80x24 z\n1 keys")
}

func TestWindowSize(t *testing.T) {
	s := launch(t, self(t), termtest.Options{Width: -1, Height: -1})
	for _, test := range []struct {
		width, height int
		want          string
	}{
		{46, 21, "Window too small.\nEnlarge it to 47x21,\nor press q to quit."},
		{47, 21, "0 keys"},
		{47, 20, "Enlarge it to 47x21,"},
		{12, 2, "Need 47x21"},
		{80, 24, "80x24\n0 keys"},
		{5, 1, "47x21"},
	} {
		s.Resize(test.width, test.height)
		s.see(test.want)
	}
}

func TestTextLostInAResizeIsDrawnAgain(t *testing.T) {
	s := startProbe(t)
	s.Process().Signal(syscall.SIGSTOP) // so that it never sees the small window
	s.Resize(3, 1)
	s.Resize(80, 24)
	s.Process().Signal(syscall.SIGCONT)
	s.see("\n0 keys")
}

func TestEveryTermLooksRight(t *testing.T) {
	// A description of the terminal that is there, but is of no use.
	broken := t.TempDir()
	os.Mkdir(filepath.Join(broken, "x"), 0o777)
	os.WriteFile(filepath.Join(broken, "x", "xterm"), []byte("junk"), 0o666)

	const plain, orange = termtest.Default, 208
	for term, want := range map[string]termtest.Color{
		"xterm-256color": orange, "tmux-256color": orange, "alacritty": orange, "wezterm": orange,
		"xterm": plain, "vt100": plain, "ansi": plain, "linux": plain, "never-heard-of-it": plain,
	} {
		env := []string{"TERM=" + term}
		if term == "xterm" {
			env = append(env, "TERMINFO="+broken)
		}
		s := startProbe(t, env...)
		if got := s.Screen()[0][0]; got != (termtest.Cell{Ch: 's', Fg: want, Bg: want, Reverse: true}) {
			t.Errorf("with TERM=%s orange is %+v, want colour %d", term, got, want)
		}
		s.send("q")
		s.ends(0)
		if left := s.Screen().String(); left != "" {
			t.Errorf("with TERM=%s the shell's screen shows %q", term, left)
		}
	}
}

func TestTitleAndBell(t *testing.T) {
	s := startProbe(t)
	s.send("tq")
	s.ends(0)
	want := saveTitle + "\x1b]0;one\a\x1b]0;two[31m\a\a"
	if out := string(s.Output()); !strings.Contains(out, want) || strings.Count(out, restoreTitle) != 1 {
		t.Errorf("the output is %q, want %q in it, and the title put back once", out, want)
	}
}

func TestAPanicLeavesAReadableTrace(t *testing.T) {
	for key, want := range map[string]string{"4": "panic: on purpose\n", "o": "panic: the terminal is already open"} {
		s := launch(t, self(t), termtest.Options{Height: 60})
		s.see("0 keys")
		s.send(key)
		s.ends(2)
		s.see(want)
		s.see("\ngoroutine 1 [running]:\n")
	}
}

func TestCtrlCEndsAnEndlessLoop(t *testing.T) {
	for _, key := range []string{"1", "2", "3"} { // outside Show, inside it, and round it
		s := startProbe(t, "PROBE_HURRIES=1")
		s.send("tr" + key)
		s.see("3 keys")
		s.send(strings.Repeat("x", 2*maxWaiting) + termtest.CtrlC)
		s.ends(1)
		s.see("did not quit when asked")
	}
}

// stalled returns a probe that is stuck in the middle of writing a frame.
func stalled(t *testing.T, key string) session {
	t.Helper()
	var term atomic.Pointer[termtest.Term]
	s := launch(t, self(t), termtest.Options{Width: 200, Height: 60, OnOutput: func(output []byte) {
		if bytes.Contains(output, []byte("#")) {
			if term := term.Swap(nil); term != nil {
				term.Stall(true)
			}
		}
	}})
	term.Store(s.Term)
	s.see("0 keys")
	s.send(key)
	s.see("#")
	return s
}

func needLong(t *testing.T) {
	t.Helper()
	if os.Getenv("BLOCKFALL_LONG") != "1" {
		t.Skip("set BLOCKFALL_LONG=1 to run this slow test")
	}
}

func TestLongAStalledTerminalDoesNotEndTheProgram(t *testing.T) {
	needLong(t)
	t.Parallel()
	s := stalled(t, "5")
	s.send("a")
	time.Sleep(3*patience + patience/4) // longer than the watchdog could take
	if s.Screen().Contains("2 keys") {
		t.Fatal("the terminal did not stall")
	}
	s.Stall(false)
	s.see("5 a\n2 keys")
	s.send("q")
	s.ends(0)
}

func TestLongASignalEndsTheProgramInAStalledTerminal(t *testing.T) {
	needLong(t)
	if runtime.GOOS != "linux" {
		t.Skip("on this system, a program that owns a terminal cannot end until its output is read")
	}
	t.Parallel()
	once, endless := stalled(t, "5"), stalled(t, "6")
	once.Process().Signal(syscall.SIGTERM)
	endless.Process().Signal(syscall.SIGTERM)
	endless.ends(1)
	if _, err := once.Wait(); err != nil { // it quits by itself if the rest of its frame has room
		t.Fatal(err)
	}
	if err := once.Restored(); err != nil {
		t.Error(err)
	}
}

func TestAClosedWindowEndsTheProgramWithoutASignal(t *testing.T) {
	// Only the shell gets SIGHUP here, and it ignores it and waits.
	s := launch(t, "sh", termtest.Options{Args: []string{"-c", `trap "" HUP; "$0"; exit $?`, self(t)}})
	s.see("0 keys")
	s.HangUp()
	if status, err := s.Wait(); status != 0 || err != nil {
		t.Errorf("Wait() = %d, %v, want status 0", status, err)
	}
}

func TestALateSignalLetsTheProgramFinish(t *testing.T) {
	s := launch(t, self(t), termtest.Options{})
	s.see("0 keys")
	s.send("h")
	s.ends(3)
}

func TestCtrlZWithNoShellIsOnlyAKey(t *testing.T) {
	s := startProbe(t)
	s.send(termtest.CtrlZ)
	s.see("ctrl-z 80x24")
	s.send("q")
	s.ends(0)
}

// shell starts bash, in which $PROBE is the probe.
func shell(t *testing.T, env ...string) session {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("this test needs bash")
	}
	s := launch(t, "bash", termtest.Options{
		Args: []string{"--norc", "--noediting", "-i"},
		Env:  append(env, "PS1=ready> ", "HISTFILE="+os.DevNull, "LC_ALL=C", "PROBE="+self(t)),
	})
	s.see("ready>")
	return s
}

// eachKindOfRead runs test as on Linux, and with reads that block as on macOS.
func eachKindOfRead(t *testing.T, test func(t *testing.T, env string)) {
	for _, env := range []string{"PROBE_BLOCKS=", "PROBE_BLOCKS=1"} {
		t.Run(env, func(t *testing.T) { test(t, env) })
	}
}

func TestCtrlZAndKill(t *testing.T) {
	eachKindOfRead(t, func(t *testing.T, env string) {
		s := shell(t, env)
		s.send(`"$PROBE"` + "\n")
		s.see("0 keys")
		s.send("\x1b")
		s.see("key27")
		s.send(termtest.CtrlZ)
		s.see("Stopped")
		// At its prompt, bash can miss the end of a job, so it is kept looking.
		s.send("kill %%; while kill -0 %% 2>/dev/null; do sleep 0.01; done\n")
		s.see("Done")
	})
}

func TestNoKeyIsTakenAfterClose(t *testing.T) {
	eachKindOfRead(t, func(t *testing.T, env string) {
		s := startProbe(t, env)
		s.send("l")
		s.see("closed:")
		s.send("mine\n")
		s.see("read mine")
	})
}

func TestDrawingNeedsNoStandardOutput(t *testing.T) {
	s := launch(t, "sh", termtest.Options{Args: []string{"-c", `"$0" </dev/null 2>&1 | cat`, self(t)}})
	s.see("0 keys")
	s.send("q")
	s.ends(0)
}

func TestAReleaseOnItsWayDoesNotReachTheShell(t *testing.T) {
	s := startProbe(t)
	s.send("r" + kitty + "\x1b[D\x1b[1;1:3D")
	s.see("r +left -left")
	s.send("\x1b[99;5u")
	if _, err := s.WaitFor(func(termtest.Screen) bool { return bytes.Contains(s.Output(), []byte(whoAreYou)) }); err != nil {
		t.Fatal(err)
	}
	s.Send("\x1b[99;5:3u\x1b[?62;c") // on a busy computer, the probe may have gone
	s.ends(0)
	if out := string(s.Output()); !strings.Contains(out, stopReleases+whoAreYou) {
		t.Errorf("the output is %q, want the question after releases have stopped", out)
	}
}

func TestCtrlZAndFg(t *testing.T) {
	s := shell(t)
	// The probe has a parent in its group, as it has under "go run".
	s.send(`sh -c '"$PROBE"; echo "status $?"'` + "\n")
	s.see("0 keys")
	s.send("tr" + termtest.CtrlZ)
	s.see("Stopped")
	if err := s.Restored(); err != nil {
		t.Error(err)
	}

	s.Resize(70, 22)
	s.send("bg; wait %%\n")
	// A game cannot run in the background, so it stops again.
	if _, err := s.WaitFor(func(screen termtest.Screen) bool { return strings.Count(screen.String(), "Stopped") == 2 }); err != nil {
		t.Fatal(err)
	}
	s.send("fg\n")
	s.see("70x22")
	s.send("a") // with no Enter: the terminal is not in line mode
	s.see("a\n4 keys")
	for _, command := range []string{"\x1b]0;two", startReleases} {
		if n := bytes.Count(s.Output(), []byte(command)); n != 2 {
			t.Errorf("%q was sent %d times, want once more after fg", command, n)
		}
	}
	s.send("q")
	s.see("status 0")
	s.send("exit\n")
	s.ends(0)
}
