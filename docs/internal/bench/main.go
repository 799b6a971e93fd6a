// Bench measures the game and the runner, and prints the figures of
// docs/performance.md as Markdown. It needs Linux.
//
//	go run ./docs/internal/bench [PART...]
//
// The parts are play, memory, bot, check, cause, watch, first-run and first-verdict.
// The default is all of them. Run it from the top of the project.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

const bareDir = "./docs/internal/bench/bare"

// A bench collects the rows of the two tables.
type bench struct {
	dir            string // for programs, workspaces and the games' own files
	games, targets string
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

// run measures the named parts, and prints what it has even if some of them fail.
func run(names []string) error {
	b := new(bench)
	parts := map[string]func() error{
		"play": b.play, "memory": b.memory, "bot": b.bot, "check": b.check, "cause": b.cause,
		"watch": b.watch, "first-run": b.firstRun, "first-verdict": b.firstVerdict,
	}
	all := []string{"play", "memory", "bot", "check", "cause", "watch", "first-run", "first-verdict"}
	for _, name := range names {
		if parts[name] == nil {
			log.Printf("there is no part %q: choose from %s", name, strings.Join(all, ", "))
			os.Exit(2)
		}
	}
	if len(names) == 0 {
		names = all
	}
	if _, err := os.Stat(bareDir); err != nil || runtime.GOOS != "linux" {
		return errors.New("run this from the top of the project, and on Linux, where /proc counts wake-ups and memory")
	}
	heading := hardware()
	var err error
	if b.dir, err = os.MkdirTemp("", "blockfall-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := execute(exec.Command("go", "build", "-buildvcs=false", "-o", b.dir, "./final", "./exercises", bareDir)); err != nil {
		return err
	}

	var failures []error
	for _, name := range names {
		log.Println("measuring", name)
		if err := parts[name](); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
		}
	}
	fmt.Println(heading)
	printTable(b.games, "Program", "Key to first byte", "Bytes a move", "Wake-ups a second, playing", "Wake-ups a second, paused", "Memory")
	printTable(b.targets, "Figure", "Measured", "Target", "Met")
	return errors.Join(failures...)
}

// target adds a row to the table of targets.
func (b *bench) target(figure, target string, met bool, format string, args ...any) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	b.targets += fmt.Sprintf("| %s | %s | %s | %s |\n", figure, fmt.Sprintf(format, args...), target, verdict)
}

// ratio adds a target that ours is at most limit times theirs. detail comes before the ratio.
func (b *bench) ratio(figure, detail string, ours, theirs, limit float64) {
	b.target(figure, fmt.Sprintf("at most %g ×", limit), ours <= limit*theirs, "%s%.2f ×", detail, ours/theirs)
}

// printTable prints a Markdown table, unless it has no rows.
func printTable(rows string, titles ...string) {
	if rows != "" {
		fmt.Printf("\n| %s |\n|%s\n%s", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)), rows)
	}
}

func execute(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
