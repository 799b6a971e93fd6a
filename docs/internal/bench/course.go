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
	"example.com/blockfall/exercises/course/source"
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

// typed is command as a learner types it, with "go run".
func (e exercise) typed(args ...string) *exec.Cmd {
	return exec.Command("go", slices.Concat([]string{"run", "./exercises", "-dir", e.workspace}, args, []string{e.id})...)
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
			jobs = append(jobs, func() error { return errors.Join(e.edit(), execute(e.typed("check"))) })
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

// failingTest is goTest for code that is wrong.
func (e exercise) failingTest() error { return failsWith(e.goTest(), "--- FAIL") }

// failsWith returns nil if err is from a command that failed, and printed text.
func failsWith(err error, text string) error {
	if err == nil || !strings.Contains(err.Error(), text) {
		return errors.Join(fmt.Errorf("want a failure with %q", text), err)
	}
	return nil
}

// cause times the check of lesson 8 with a slip in it, up to the function at fault.
func (b *bench) cause() error {
	e, err := b.start("8")
	if err != nil {
		return err
	}
	if err := execute(e.command("solution", "-apply")); err != nil {
		return err
	}
	files, err := source.Read(os.DirFS(e.workspace), filepath.Base(e.dir))
	if err == nil {
		files, err = files.Substitute(`board.go "inside(c.x, c.y)" -> "inside(c.y, c.x)"`)
	}
	if err := cmp.Or(err, files.Write(e.dir)); err != nil {
		return err
	}
	check := func() error {
		return errors.Join(e.edit(), failsWith(execute(e.typed("check")), "The cause is in `fits`"))
	}
	if _, err := race(1, e.failingTest, check); err != nil {
		return err
	}
	s, err := race(9, e.failingTest, check)
	if err == nil {
		b.ratio("The same, for a failure with its cause", fmt.Sprintf("%.2f s and %.2f s: ", s[1], s[0]), s[1], s[0], 2.5)
	}
	return err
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
	if err := errors.Join(verdict(), other.failingTest()); err != nil {
		return err
	}
	s, err := race(9, func() error { return errors.Join(watched.edit(), verdict()) }, other.failingTest)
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

// firstVerdict times what a class waits for in its first period: to start lesson 1
// and to check it, with nothing compiled yet.
func (b *bench) firstVerdict() error {
	e := exercise{id: "1", workspace: b.unused()}
	cache, began := "GOCACHE="+b.unused(), time.Now()
	for _, cmd := range []*exec.Cmd{e.typed("start"), e.typed("solution", "-apply"), e.typed("check")} {
		cmd.Env = append(cmd.Environ(), cache)
		if err := execute(cmd); err != nil {
			return err
		}
	}
	b.targets += fmt.Sprintf("| From an empty cache to the first verdict | %.0f s | none | |\n", time.Since(began).Seconds())
	return nil
}
