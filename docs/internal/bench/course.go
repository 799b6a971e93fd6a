package main

// This file measures how long a learner waits.

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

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
	ID, Kind, Dir     string
	runner, workspace string
}

// startExercise starts the last exercise of a kind, whose game is the largest.
func (b *bench) startExercise(kind string) (e exercise, err error) {
	if e.runner, err = b.build("exercises"); err != nil {
		return e, err
	}
	if e.workspace, err = os.MkdirTemp(b.dir, "workspace"); err != nil {
		return e, err
	}
	list, err := e.command("list", "-json").Output()
	if err != nil {
		return e, err
	}
	var all []exercise
	if err := json.Unmarshal(list, &all); err != nil {
		return e, err
	}
	for _, found := range slices.Backward(all) {
		if found.Kind == kind {
			e.ID, e.Dir = found.ID, found.Dir
			return e, execute(e.command("start", e.ID))
		}
	}
	return e, fmt.Errorf("there is no %s exercise", kind)
}

func (e exercise) command(args ...string) *exec.Cmd {
	return exec.Command(e.runner, append([]string{"-dir", e.workspace}, args...)...)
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
	return os.WriteFile(filepath.Join(e.Dir, "edited.go"), []byte(text), 0o666)
}

// goTest makes an edit, and runs plain "go test".
func (e exercise) goTest() error {
	cmd := exec.Command("go", "test")
	cmd.Dir = e.Dir
	return errors.Join(e.edit(), execute(cmd))
}

// check times the check of a right answer.
func (b *bench) check() error {
	for _, kind := range []string{"write", "fix", "extend"} {
		e, err := b.startExercise(kind)
		if err != nil {
			return err
		}
		check := func() error { return errors.Join(e.edit(), execute(e.command("check", e.ID))) }
		// The first run of each also compiles termbox, so it is not timed.
		if err := errors.Join(execute(e.command("solution", "-apply", e.ID)), check(), e.goTest()); err != nil {
			return err
		}
		ours, theirs, err := race(9, check, e.goTest)
		if err != nil {
			return err
		}
		b.target(fmt.Sprintf("`check %s` (%s), against `go test`", e.ID, kind), "at most 1.2 ×", ours <= 1.2*theirs,
			"%.2f s and %.2f s: %.2f ×", ours, theirs, ours/theirs)
	}
	return nil
}

// watch times the verdict on a wrong answer, since a right one moves watch on.
func (b *bench) watch() error {
	watched, err := b.startExercise("fix")
	if err != nil {
		return err
	}
	other, err := b.startExercise("fix") // watch must not see the edits for go test
	if err != nil {
		return err
	}
	cmd := watched.command("watch", watched.ID)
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
	cold := func(dir, text string) func() error {
		return func() error {
			cache, err := os.MkdirTemp(b.dir, "cache")
			if err != nil {
				return err
			}
			term, err := termtest.Start("go", termtest.Options{
				Args: []string{"run", "./" + dir}, Env: []string{"GOCACHE=" + cache, "GOTMPDIR=" + cache}, Timeout: 5 * time.Minute,
			})
			if err != nil {
				return err
			}
			defer term.Close()
			_, err = term.WaitForText(text)
			return err
		}
	}
	ours, theirs, err := race(3, cold("steps/01-draw-board", "quit"), cold(bareDir, "[]"))
	if err != nil {
		return err
	}
	b.target("First `go run` of step 1, against bare termbox", "at most 1.2 ×", ours <= 1.2*theirs,
		"%.1f s and %.1f s: %.2f ×", ours, theirs, ours/theirs)
	return nil
}
