// Bench measures the game and the runner, and prints the figures of
// docs/performance.md as Markdown. It needs Linux.
//
//	go run ./docs/internal/bench [PART...]
//
// The parts are play, memory, bot, check, watch and first-run. The default is
// all of them. Run it from the top of the project.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/blockfall/steps/terminal/termtest"
)

// A part measures some of the figures.
type part struct {
	name    string
	measure func(*bench) error
}

var parts = []part{
	{"play", (*bench).play},
	{"memory", (*bench).memory},
	{"bot", (*bench).bot},
	{"check", (*bench).check},
	{"watch", (*bench).watch},
	{"first-run", (*bench).firstRun},
}

func main() {
	chosen, err := choose(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
	if err := run(chosen); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// choose returns the parts with the given names, or all if there are no names.
func choose(names []string) ([]part, error) {
	if len(names) == 0 {
		return parts, nil
	}
	var known []string
	for _, p := range parts {
		known = append(known, p.name)
	}
	var chosen []part
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			return nil, fmt.Errorf("there is no part %q: choose from %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, parts[i])
	}
	return chosen, nil
}

// run measures the parts, and prints what it has even if some of them fail.
func run(chosen []part) error {
	if runtime.GOOS != "linux" {
		return errors.New("this needs Linux, where /proc counts wake-ups and memory")
	}
	if _, err := os.Stat(bareDir); err != nil {
		return errors.New("run this from the top of the project")
	}
	dir, err := os.MkdirTemp("", "blockfall-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	b := &bench{dir: dir}
	heading := hardware()
	var failures []error
	for _, p := range chosen {
		fmt.Fprintf(os.Stderr, "measuring: %s\n", p.name)
		if err := p.measure(b); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", p.name, err))
		}
	}
	fmt.Println(heading)
	printTable(os.Stdout, b.games, "Program", "Key to first byte", "Bytes a move", "Wake-ups a second, playing", "Wake-ups a second, paused", "Memory")
	printTable(os.Stdout, b.targets, "Figure", "Measured", "Target", "Met")
	return errors.Join(failures...)
}

// A bench collects the rows of the two tables.
type bench struct {
	dir            string // for programs, workspaces and the games' own files
	games, targets [][]string
}

// target adds a row to the table of targets.
func (b *bench) target(figure, target string, met bool, format string, args ...any) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	b.targets = append(b.targets, []string{figure, fmt.Sprintf(format, args...), target, verdict})
}

// build compiles the program in a folder of the project, and returns its path.
func (b *bench) build(dir string) (string, error) {
	program := filepath.Join(b.dir, filepath.Base(dir))
	return program, termtest.Build(dir, program)
}

// printTable prints a Markdown table, unless it has no rows.
func printTable(w io.Writer, rows [][]string, titles ...string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(w, "\n| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)))
	for _, row := range rows {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
	}
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
