package main

// This file measures how long a learner waits.

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/steps/terminal/termtest"
)

// race times two jobs in turns, and returns the median seconds of each.
func race(rounds int, ours, theirs func() error) (a, b float64, err error) {
	var seconds [2][]float64
	for round := range rounds {
		for _, i := range []int{round % 2, 1 - round%2} {
			start := time.Now()
			if err := []func() error{ours, theirs}[i](); err != nil {
				return 0, 0, err
			}
			seconds[i] = append(seconds[i], time.Since(start).Seconds())
		}
	}
	return median(seconds[0]), median(seconds[1]), nil
}

// An exercise is one that has been started, in a workspace of its own.
type exercise struct {
	runner         []string
	workspace, dir string
}

// start starts a lesson or an exercise. runner is the words that run the runner.
func (b *bench) start(id string, runner ...string) (e exercise, err error) {
	if e.workspace, err = os.MkdirTemp(b.dir, "workspace"); err != nil {
		return e, err
	}
	it, err := course.Open(os.DirFS(".")).Item(id)
	if err != nil {
		return e, err
	}
	e.runner, e.dir = runner, filepath.Join(e.workspace, it.Folder)
	return e, execute(e.command("start", id))
}

func (e exercise) command(args ...string) *exec.Cmd {
	return exec.Command(e.runner[0], slices.Concat(e.runner[1:], []string{"-dir", e.workspace}, args)...)
}

func execute(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// edit changes the program in a way that no cache has seen.
func (e exercise) edit() error {
	text := fmt.Sprintf("package main\n\nvar edited = int64(%d)\n\nfunc init() { edited++ }\n", time.Now().UnixNano())
	return os.WriteFile(filepath.Join(e.dir, "edited.go"), []byte(text), 0o666)
}

// goTest makes an edit, and runs plain "go test".
func (e exercise) goTest() error {
	cmd := exec.Command("go", "test")
	cmd.Dir = e.dir
	return errors.Join(e.edit(), execute(cmd))
}

// check times the check of a right answer.
func (b *bench) check() error {
	built, err := b.build("exercises")
	if err != nil {
		return err
	}
	for _, line := range []string{"check 8.1", "check 8.2", "check 8.5", "check 8", "go run ./exercises check 8"} {
		words := strings.Fields(line)
		id, runner := words[len(words)-1], words[:len(words)-2]
		if len(runner) == 0 {
			runner = []string{built}
		}
		e, err := b.start(id, runner...)
		if err != nil {
			return err
		}
		check := func() error { return errors.Join(e.edit(), execute(e.command("check", id))) }
		// The first run of each also compiles termbox, so it is not timed.
		if err := errors.Join(execute(e.command("solution", "-apply", id)), check(), e.goTest()); err != nil {
			return err
		}
		ours, theirs, err := race(9, check, e.goTest)
		if err != nil {
			return err
		}
		b.target("`"+line+"`, against `go test`", "at most 1.2 ×", ours <= 1.2*theirs,
			"%.2f s and %.2f s: %.2f ×", ours, theirs, ours/theirs)
	}
	return nil
}

// watch times the verdict on a wrong answer, since a right one moves watch on.
func (b *bench) watch() error {
	runner, err := b.build("exercises")
	if err != nil {
		return err
	}
	watched, err := b.start("8.2", runner)
	if err != nil {
		return err
	}
	other, err := b.start("8.2", runner) // watch must not see the edits for go test
	if err != nil {
		return err
	}
	cmd := watched.command("watch", "8.2")
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	defer cmd.Wait()
	defer cmd.Process.Signal(os.Interrupt)

	lines := bufio.NewScanner(pipe)
	verdict := func() error {
		for lines.Scan() {
			if strings.Contains(lines.Text(), "Watching") {
				return nil
			}
		}
		return errors.New("watch ended with no verdict")
	}
	save := func() error { return errors.Join(watched.edit(), verdict()) }
	goTest := func() error {
		if err := other.goTest(); err == nil || !strings.Contains(err.Error(), "--- FAIL") {
			return errors.Join(errors.New("a test should fail before the fix"), err)
		}
		return nil
	}
	if err := errors.Join(verdict(), goTest()); err != nil {
		return err
	}
	ours, theirs, err := race(9, save, goTest)
	if err != nil {
		return err
	}
	b.target("Save to verdict in `watch`, against `go test`", "at most 250 ms more", ours-theirs <= 0.25,
		"%.2f s and %.2f s: %+.0f ms", ours, theirs, 1000*(ours-theirs))
	return nil
}

// firstRun times "go run" up to the first screen, with nothing compiled yet.
func (b *bench) firstRun() error {
	cold := func(text string, args ...string) func() error {
		return func() error {
			cache, err := os.MkdirTemp(b.dir, "cache")
			if err != nil {
				return err
			}
			term, err := termtest.Start("go", termtest.Options{
				Args: append([]string{"run"}, args...), Env: []string{"GOCACHE=" + cache, "GOTMPDIR=" + cache}, Timeout: 5 * time.Minute,
			})
			if err != nil {
				return err
			}
			defer term.Close()
			_, err = term.WaitForText(text)
			return err
		}
	}
	bare := cold("[]", "./"+bareDir)
	ours, theirs, err := race(3, cold("quit", "./steps/01-draw-board"), bare)
	if err != nil {
		return err
	}
	b.target("First `go run` of step 1, against bare termbox", "at most 1.2 ×", ours <= 1.2*theirs,
		"%.1f s and %.1f s: %.2f ×", ours, theirs, ours/theirs)
	ours, theirs, err = race(3, func() error {
		workspace, err := os.MkdirTemp(b.dir, "workspace")
		return cmp.Or(err, cold("Check ", "./exercises", "-dir", workspace, "start", "1")())
	}, bare)
	if err != nil {
		return err
	}
	b.target("First `go run ./exercises start 1`, against bare termbox", "at most 1.75 ×", ours <= 1.75*theirs,
		"%.1f s and %.1f s: %.2f ×", ours, theirs, ours/theirs)
	return nil
}
