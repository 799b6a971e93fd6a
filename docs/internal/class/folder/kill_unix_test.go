//go:build unix

package folder

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"example.com/blockfall/exercises/course/classroom"
)

const childDir = "BLOCKFALL_TEST_CLASS"

// child returns a command that runs the same test in a process of its own.
func child(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childDir+"="+dir)
	return cmd
}

// numbered returns the nth save. An odd one changes one file, and an even one all of them.
func numbered(n int) classroom.Work {
	even := strconv.Itoa(n / 2)
	return work(lesson, "n", strconv.Itoa(n), "a/b", even, "c"+even, even)
}

func TestAConfirmedSaveSurvivesAKill(t *testing.T) {
	if dir := os.Getenv(childDir); dir != "" {
		l := open(t, dir, "Sam").Seats()[0]
		for n := 1; n < 1000; n++ {
			_, err := l.Answer(saving(numbered(n), numbered(n-1).Version()), noon)
			must(t, err)
			fmt.Println(n)
		}
		return
	}
	for after := 1; after <= 8; after++ {
		dir := t.TempDir()
		cmd := child(t, dir)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		confirmed := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if confirmed++; confirmed == after {
				must(t, cmd.Process.Kill())
			}
		}
		cmd.Wait() // it was killed

		r, err := open(t, dir).Seats()[0].Answer(classroom.Request{Fetch: lesson}, noon)
		must(t, err)
		if got := r.Versions[lesson]; got != numbered(confirmed).Version() && got != numbered(confirmed+1).Version() {
			t.Errorf("save %d was confirmed, and the class has %+v", confirmed, r.Fetched)
		}
	}
}

// A limit on the size of files makes a write fail half-way, as a full disk does.
func TestAConfirmedSaveSurvivesAFullDisk(t *testing.T) {
	dir := os.Getenv(childDir)
	if dir == "" {
		dir = t.TempDir()
		if out, err := child(t, dir).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		if got := textOf(t, open(t, dir).Seats()[0].Learner, "a.go"); got != "mine" {
			t.Errorf("got %q", got)
		}
		return
	}
	c := open(t, dir, "Sam")
	l := c.Seats()[0].Learner
	base := save(t, l, "", "a.go", "mine", "b.go", "").Versions[lesson]
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 16, Max: 16}))
	long := strings.Repeat("x", 100)
	for _, w := range []classroom.Work{work(lesson, "a.go", long, "b.go", ""), work(lesson, "a.go", "", "b.go", long)} {
		if _, err := l.Answer(saving(w, base), noon); err == nil || textOf(t, l, "a.go") != "mine" {
			t.Errorf("a save that cannot be written gave %v, and left %q", err, textOf(t, l, "a.go"))
		}
	}
	before := rowsOf(c)[0]
	if err := c.NewCode(l); err == nil || c.Refresh() != nil || rowsOf(c)[0] != before {
		t.Errorf("a code that cannot be written gave %v, and left %q", err, rowsOf(c))
	}
}
