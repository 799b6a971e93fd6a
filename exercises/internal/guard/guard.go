// Package guard is built into the code that the runner runs.
//
// It stops a program that takes too much memory, and tests that take too much
// time, and says where they were. It works from inside so that it is the same
// on every system, and so that the tests end even if the runner is killed.
package guard

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"time"
)

// The runner passes these in the environment. A game gets only the limit, and
// that is 0, which means that it may take any time.
const (
	LimitVariable = "BLOCKFALL_GUARD_LIMIT"
	MarkVariable  = "BLOCKFALL_GUARD_MARK"
)

// MaxMemory is the memory limit, in bytes.
const MaxMemory = 512 << 20

// A Receipt says how a program has ended. It is printed with a mark that only
// the guard and the runner know, so nothing that the program prints is taken for one.
type Receipt struct {
	Kind  Kind
	Texts []string
}

// A Kind is a way to end.
type Kind string

// The kinds of receipt, and their texts.
const (
	TestsRan    Kind = "tests"  // the figure
	ScenePlayed Kind = "scene"  // the complaint, which may be empty, and then the remarks
	OutOfTime   Kind = "time"   // a stack trace
	OutOfMemory Kind = "memory" // a stack trace
)

func (r Receipt) text(mark string) string {
	return mark + string(r.Kind) + mark + strings.Join(r.Texts, mark) + mark
}

var (
	mark   = take(MarkVariable)
	stdout = os.Stdout // as it was, before the program could change it
)

// take returns an environment variable, and hides it from the rest of the program.
func take(name string) string {
	defer os.Unsetenv(name)
	return os.Getenv(name)
}

// init runs before any code of the program that imports this package. The
// runner imports it too, and sets no limit.
func init() {
	limit, err := time.ParseDuration(take(LimitVariable))
	if err != nil {
		return
	}
	debug.SetMaxStack(32 << 20)
	var deadline <-chan time.Time
	if limit > 0 {
		deadline = time.After(limit)
	}
	go watch(deadline)
}

func watch(deadline <-chan time.Time) {
	used := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	ticker := time.NewTicker(10 * time.Millisecond)
	for {
		select {
		case <-deadline:
			stop(OutOfTime)
		case <-ticker.C:
			metrics.Read(used)
			if used[0].Value.Uint64() > MaxMemory {
				stop(OutOfMemory)
			}
		}
	}
}

// stop uses print, since in a browser a write to a file waits until no goroutine is busy.
func stop(why Kind) {
	if mark == "" {
		print(fmt.Sprintf("Your game used more than %d MiB of memory, so it was stopped.\n", MaxMemory>>20))
		print("Look for a loop that appends and never stops.\n")
		os.Exit(1)
	}
	trace := make([]byte, 64<<10)
	trace = trace[:runtime.Stack(trace, true)]
	print(Receipt{why, []string{string(trace)}}.text(mark))
	os.Exit(1)
}

// Finish records that the tests ran to their end, and ends the program.
func Finish(figure string) {
	end(Receipt{TestsRan, []string{figure}})
}

// Played records what came of a scene, and ends the program.
func Played(complaint string, remarks ...string) {
	end(Receipt{ScenePlayed, append([]string{complaint}, remarks...)})
}

func end(r Receipt) {
	stdout.WriteString(r.text(mark))
	os.Exit(0)
}
