//go:build unix

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"example.com/blockfall/exercises/internal/vet"
	"example.com/blockfall/steps/terminal/termtest"
)

const patience = 3 * time.Minute

// inTerminal starts the runner in a pseudo-terminal.
func inTerminal(t *testing.T, env []string, args ...string) *termtest.Term {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	term, err := termtest.Start(self, termtest.Options{
		Args: append([]string{"-dir", shared}, args...), Env: append(env, asRunner+"=1"), Width: 200, Timeout: patience,
	})
	must(t, err)
	t.Cleanup(term.Close)
	return term
}

func see(t *testing.T, term *termtest.Term, text string) {
	t.Helper()
	_, err := term.WaitForText(text)
	must(t, err)
}

func expectExit(t *testing.T, term *termtest.Term, want int) {
	t.Helper()
	if status, err := term.Wait(); err != nil || status != want {
		t.Fatalf("got status %d and %v, want %d:\n%s", status, err, want, term.Screen())
	}
	must(t, term.Restored())
}

func eventually(t *testing.T, what string, ok func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !ok(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("still waiting for", what)
		}
	}
}

// saveEndlessLoop saves an answer to 1.1 that never returns. Calling the result
// waits until the loop is running, and gives the ID of its process.
func saveEndlessLoop(t *testing.T) func() int {
	path := filepath.Join(t.TempDir(), "pid")
	save(t, "1.1-twice/twice.go", fmt.Sprintf(`package main; import ("fmt"; "os")
		func twice(int) int { os.WriteFile(%q, fmt.Append(nil, os.Getpid()), 0o600); for {} }`, path))
	return func() (pid int) {
		eventually(t, "the loop", func() bool {
			data, _ := os.ReadFile(path)
			pid, _ = strconv.Atoi(string(data))
			return pid > 0
		})
		return pid
	}
}

func TestColour(t *testing.T) {
	for noColor, want := range map[string]bool{"": true, "1": false} {
		term := inTerminal(t, []string{"NO_COLOR=" + noColor}, "list")
		expectExit(t, term, 0)
		if got := bytes.Contains(term.Output(), []byte("\x1b[")); got != want {
			t.Errorf("with NO_COLOR=%s, colour is %v", noColor, got)
		}
	}
}

func TestNotesFromVetLeaveTheHeadlineInTheWindow(t *testing.T) {
	fresh(t)
	run(t, "start 1.1", 0)
	save(t, "1.1-twice/twice.go", `package main
		import "fmt"
		func twice(n int) int {
			fmt.Print("1\n2\n3\n4\n5\n6\n7\n8\n")
			n = n
			n = n
			return 5
		}`)
	if found := vet.Findings(t.Context(), filepath.Join(shared, "1.1-twice")); len(found) != 2 { // this also fills Go's cache
		t.Fatalf("got %v, want two findings", found)
	}
	term := inTerminal(t, nil, "check")
	expectExit(t, term, 1)
	see(t, term, "FAIL  ")
}

func TestCtrlCLeavesNothingBehind(t *testing.T) {
	fresh(t)
	run(t, "start 1.1", 0)
	running, tmp := saveEndlessLoop(t), t.TempDir()
	term := inTerminal(t, []string{"GOTMPDIR=" + tmp}, "check")
	pid := running()
	expectStatus(t, "started") // a second runner does not have to wait
	must(t, term.Send(termtest.CtrlC))
	expectExit(t, term, 1)
	see(t, term, "Stopped.")
	if left, _ := os.ReadDir(tmp); len(left) > 0 || syscall.Kill(pid, 0) == nil {
		t.Errorf("the files %v or the process %d are still there", left, pid)
	}
}

func TestLongTestsEndAfterTheRunnerIsKilled(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	fresh(t)
	run(t, "start 1.1", 0)
	running := saveEndlessLoop(t)
	term := inTerminal(t, []string{"GOTMPDIR=" + t.TempDir()}, "check")
	pid := running()
	must(t, term.Process().Kill())
	eventually(t, "the tests to end", func() bool {
		// In a container, a process with no parent may stay listed, in the state Z.
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return syscall.Kill(pid, 0) != nil || bytes.Contains(stat, []byte(") Z "))
	})
}

func TestWatch(t *testing.T) {
	fresh(t)
	term := inTerminal(t, nil, "watch", "1.1")
	see(t, term, "Watching 1.1")

	// This save changes neither the file's size nor its time.
	path := filepath.Join(shared, "1.1-twice/twice.go")
	info, err := os.Stat(path)
	must(t, err)
	save(t, "1.1-twice/new", "package main\n\nfunc twice(n int) int {\n\treturn 5\n}\n")
	must(t, os.Chtimes(filepath.Join(shared, "1.1-twice/new"), info.ModTime(), info.ModTime()))
	must(t, os.Rename(filepath.Join(shared, "1.1-twice/new"), path))
	see(t, term, "want 6, got 5")

	pid := saveEndlessLoop(t)()
	save(t, "1.1-twice/twice.go", rightTwice)
	see(t, term, "Watching 1.2")
	see(t, term, "You have passed 1.1.")
	see(t, term, "Play it, and compare")
	if syscall.Kill(pid, 0) == nil || bytes.Contains(term.Output(), []byte("still running after")) {
		t.Error("the save did not end the check of the older code")
	}
	expectStatus(t, "passed")

	run(t, "start 1", 0)
	see(t, term, "Watching 1 ")
	must(t, term.Send(termtest.CtrlC))
	expectExit(t, term, 0)
}

func TestWatchTakesKeys(t *testing.T) {
	fresh(t)
	term := inTerminal(t, nil, "watch", "1.1")
	see(t, term, "h hint, p play, q quit")
	must(t, term.Send("\x13")) // Ctrl-S, in the wrong window
	save(t, "1.1-twice/twice.go", "package main\n\nfunc twice(n int) int { return 5 }\n")
	see(t, term, "want 6, got 5")
	_, err := term.WaitFor(func(termtest.Screen) bool { return bytes.Count(term.Output(), []byte("Watching")) == 2 })
	must(t, errors.Join(err, term.Send("H")))
	see(t, term, "A nudge.")
	_, err = term.WaitFor(func(termtest.Screen) bool { return bytes.Count(term.Output(), []byte("Watching")) == 3 })
	must(t, errors.Join(err, term.Send("p")))
	see(t, term, "## . .")
	must(t, term.Send("q"))
	_, err = term.WaitFor(func(s termtest.Screen) bool { return bytes.Count(term.Output(), []byte("Watching")) == 4 })
	must(t, errors.Join(err, term.Send("q")))
	expectExit(t, term, 0)
}

func TestPlay(t *testing.T) {
	fresh(t)
	run(t, "solution -apply 2", 0)
	save(t, "02-spawn-piece/keys.go", `package main; import ("fmt"; "github.com/nsf/termbox-go")
		func (g *game) press(ev termbox.Event) { fmt.Println("I saw a key"); g.board[9][0] = 'I' }`)
	term := inTerminal(t, nil, "play", "2", "-seed", "7")
	see(t, term, "NEXT")
	must(t, term.Send("a"))
	// A print waits until the game is over.
	if see(t, term, "##[] ."); bytes.Contains(term.Output(), []byte("I saw")) {
		t.Errorf("the print is in the game:\n%s", term.Screen())
	}
	must(t, term.Send("q"))
	expectExit(t, term, 0)
	see(t, term, "I saw a key")
	run(t, "play -seed seven", 2, `invalid value "seven"`)

	save(t, "02-spawn-piece/extra.go", "package main\nvar n int = m\n")
	run(t, "play", 1, filepath.Join(shared, "02-spawn-piece", "extra.go:2:13: undefined: m"))
	save(t, "02-spawn-piece/extra.go", "\xff\xfep\x00a\x00")
	run(t, "play", 1, "extra.go is not saved as UTF-8")
}

func TestPlayRestoresTheTerminalAfterACrash(t *testing.T) {
	crash(t, map[string]string{"panic": "panic: oh dear", "recurse": "out of stack, in again.", "kill": "signal: killed"})
}

func TestLongPlayLimitsMemory(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	crash(t, map[string]string{"grow": "more than 512 MiB"})
}

// crash plays a game that crashes in each of these ways, and looks for what must be said.
func crash(t *testing.T, crashes map[string]string) {
	fresh(t)
	run(t, "start 1", 0)
	save(t, "01-draw-board/main.go", `package main
		import ("os"; "syscall"; "example.com/blockfall/steps/terminal")
		func main() {
			terminal.Open()
			switch os.Args[1] {
			case "panic": panic("oh dear")
			case "recurse": new(game).again()
			case "kill": syscall.Kill(os.Getpid(), syscall.SIGKILL)
			}
			var all [][]byte
			for { all = append(all, make([]byte, 1<<16)) }
		}
		type game struct{}
		func (g *game) again() { g.again() }`)
	for how, want := range crashes {
		term := inTerminal(t, nil, "play", "1", how)
		expectExit(t, term, 1)
		see(t, term, want)
	}
}
