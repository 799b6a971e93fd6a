// These tests look at the steps from outside. Most of them run the real
// programs in a pseudo-terminal. This file has the tools that they share.
package steps_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"example.com/blockfall/steps/terminal/termtest"
)

// A program is the number of one of the first eight steps, or final, or versus.
type program int

const (
	final  program = 9
	versus program = 10 // step 12, which has all the code of part two
)

// steps returns the steps from first to last. The last may be final or versus.
func steps(first, last program) []program {
	var programs []program
	for p := first; p <= last; p++ {
		programs = append(programs, p)
	}
	return programs
}

// String returns the name of the program's folder.
func (p program) String() string {
	return []string{
		"01-draw-board", "02-spawn-piece", "03-move", "04-rotate", "05-collide",
		"06-clear-lines", "07-game-over", "08-score", "final", "12-versus",
	}[p-1]
}

// dir returns the program's folder, as the go command wants it.
func (p program) dir() string {
	if p == final {
		return "../final"
	}
	return "./" + p.String()
}

// each runs test for all the programs at once, since most of it is waiting.
func each(t *testing.T, programs []program, test func(*testing.T, program)) {
	var running sync.WaitGroup
	for _, p := range programs {
		running.Go(func() {
			t.Run(p.String(), func(t *testing.T) { test(t, p) })
		})
	}
	running.Wait()
}

func needTerminal(t *testing.T) {
	t.Helper()
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminals")
	}
}

func needLong(t *testing.T) {
	t.Helper()
	if os.Getenv("BLOCKFALL_LONG") != "1" {
		t.Skip("set BLOCKFALL_LONG=1 to run this slow test")
	}
}

// scratch is a folder that lasts until all the tests have run.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "blockfall-steps-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// dependOnSource lists the programs' files. Go runs a test again when a file
// that it listed has changed, but not one that only a command of its has read.
var dependOnSource = sync.OnceFunc(func() {
	for _, dir := range []string{".", final.dir()} {
		filepath.WalkDir(dir, func(string, fs.DirEntry, error) error { return nil })
	}
})

// goCommand runs the go command, and returns what it prints as its result.
func goCommand(env []string, args ...string) (string, error) {
	dependOnSource()
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s%s", args[0], err, out, &stderr)
	}
	return string(out), err
}

// dirs returns the folders of the programs.
func dirs(programs []program) []string {
	var dirs []string
	for _, p := range programs {
		dirs = append(dirs, p.dir())
	}
	return dirs
}

// build compiles the programs into a new folder, and returns that folder.
func build(programs []program, flags ...string) (string, error) {
	dir, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return "", err
	}
	args := []string{"build", "-buildvcs=false", "-ldflags=-w", "-o", dir}
	_, err = goCommand(nil, slices.Concat(args, flags, dirs(programs))...)
	return dir, err
}

// A version gives the folder with one build of the programs.
type version func() (string, error)

// shipped is the programs as they are.
var shipped version = sync.OnceValues(func() (string, error) { return build(steps(1, versus)) })

// path returns the file that holds this version of p.
func (v version) path(t *testing.T, p program) string {
	t.Helper()
	dir, err := v()
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(dir, p.String()+".exe")
	}
	return filepath.Join(dir, p.String())
}

// overlay returns a flag that makes the go command see the named file of each
// program as edit changes it. The real files stay as they are.
func overlay(programs []program, name string, edit func(string) string) (string, error) {
	dir, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, p := range programs {
		file := filepath.Join(p.dir(), name)
		text, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		edited := edit(string(text))
		if edited == string(text) {
			return "", fmt.Errorf("%s no longer has the text that the test changes", file)
		}
		replace[file] = filepath.Join(dir, p.String()+".go")
		if err := os.WriteFile(replace[file], []byte(edited), 0o666); err != nil {
			return "", err
		}
	}
	return overlayFlag(dir, replace)
}

// overlayFlag returns a flag that makes the go command read each key of replace
// from the file that is its value. The flag names a new file in dir.
func overlayFlag(dir string, replace map[string]string) (string, error) {
	text, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		return "", err
	}
	file := filepath.Join(dir, "overlay.json")
	return "-overlay=" + file, os.WriteFile(file, text, 0o666)
}
