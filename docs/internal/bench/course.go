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

// race times jobs in turns, with another one first in each round, and returns
// the median seconds of each.
func race(rounds int, jobs ...func() error) (medians []float64, err error) {
	seconds := make([][]float64, len(jobs))
	for round := range rounds {
		for turn := range jobs {
			i, start := (round+turn)%len(jobs), time.Now()
			if err := jobs[i](); err != nil {
				return nil, err
			}
			seconds[i] = append(seconds[i], time.Since(start).Seconds())
		}
	}
	for _, s := range seconds {
		medians = append(medians, median(s))
	}
	return medians, nil
}

// An exercise is a lesson or an exercise that has been started, in a workspace of its own.
type exercise struct{ id, runner, workspace, dir string }

func (b *bench) start(id string) (e exercise, err error) {
	it, err := course.Open(os.DirFS(".")).Item(id)
	if err != nil {
		return e, err
	}
	workspace := b.unused()
	e = exercise{id, b.dir + "/exercises", workspace, filepath.Join(workspace, it.Folder)}
	return e, execute(e.command("start"))
}

// unused returns the name for a new folder.
func (b *bench) unused() string { return filepath.Join(b.dir, fmt.Sprint(time.Now().UnixNano())) }

// command returns a command of the built runner for e.
func (e exercise) command(args ...string) *exec.Cmd {
	return exec.Command(e.runner, slices.Concat([]string{"-dir", e.workspace}, args, []string{e.id})...)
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
	for _, id := range []string{"8.1", "8.2", "8.5", "8"} {
		e, err := b.start(id)
		if err != nil {
			return err
		}
		jobs := []func() error{e.goTest, func() error { return errors.Join(e.edit(), execute(e.command("check"))) }}
		if id == "8" {
			jobs = append(jobs, func() error {
				return errors.Join(e.edit(), execute(exec.Command("go", "run", "./exercises", "-dir", e.workspace, "check", id)))
			})
		}
		err = execute(e.command("solution", "-apply"))
		if err == nil {
			_, err = race(1, jobs...) // the first run of each has more to compile, so it does not count
		}
		if err != nil {
			return err
		}
		s, err := race(9, jobs...)
		if err != nil {
			return err
		}
		for i, ours := range s[1:] {
			line := []string{"check ", "go run ./exercises check "}[i] + id
			b.ratio("`"+line+"`, against `go test`", fmt.Sprintf("%.2f s and %.2f s: ", ours, s[0]), ours, s[0], 1.2)
		}
	}
	return nil
}

// watch times the verdict on a wrong answer, since a right one moves watch on.
func (b *bench) watch() error {
	watched, err := b.start("8.2")
	other, otherErr := b.start("8.2") // watch must not see the edits for go test
	cmd := watched.command("watch")
	cmd.Stderr = os.Stderr
	pipe, pipeErr := cmd.StdoutPipe()
	if err := cmp.Or(err, otherErr, pipeErr); err != nil {
		return err
	}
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
	goTest := func() error {
		if err := other.goTest(); err == nil || !strings.Contains(err.Error(), "--- FAIL") {
			return errors.Join(errors.New("a test should fail before the fix"), err)
		}
		return nil
	}
	if err := errors.Join(verdict(), goTest()); err != nil {
		return err
	}
	s, err := race(9, func() error { return errors.Join(watched.edit(), verdict()) }, goTest)
	if err == nil {
		b.target("Save to verdict in `watch`, against `go test`", "at most 250 ms more", s[0]-s[1] <= 0.25,
			"%.2f s and %.2f s: %+.0f ms", s[0], s[1], 1000*(s[0]-s[1]))
	}
	return err
}

// firstRun times "go run" up to the first screen, with nothing compiled yet.
func (b *bench) firstRun() error {
	cold := func(text string, args ...string) error {
		term, err := termtest.Start("go", termtest.Options{
			Args: append([]string{"run"}, args...), Env: []string{"GOCACHE=" + b.unused(), "GOTMPDIR=" + b.dir}, Timeout: 5 * time.Minute,
		})
		if err != nil {
			return err
		}
		defer term.Close()
		_, err = term.WaitForText(text)
		return err
	}
	s, err := race(3,
		func() error { return cold("[]", bareDir) },
		func() error { return cold("quit", "./steps/01-draw-board") },
		func() error { return cold("Check ", "./exercises", "-dir", b.unused(), "start", "1") })
	if err == nil {
		const times = "%.1f s and %.1f s: "
		b.ratio("First `go run` of step 1, against bare termbox", fmt.Sprintf(times, s[1], s[0]), s[1], s[0], 1.2)
		b.ratio("First `go run ./exercises start 1`, against bare termbox", fmt.Sprintf(times, s[2], s[0]), s[2], s[0], 1.75)
	}
	return err
}
