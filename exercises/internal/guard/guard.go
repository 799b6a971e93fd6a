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
	"strconv"
	"time"
)

// The runner passes these in the environment. A game gets only the limit, and
// that is 0, which means that it may take any time.
const (
	LimitVariable   = "BLOCKFALL_GUARD_LIMIT"
	MarkVariable    = "BLOCKFALL_GUARD_MARK"
	VersionVariable = "BLOCKFALL_GUARD_VERSION"
)

// A receipt is printed between two copies of a mark that only the guard knows.
// It starts with one of these words, on a line of its own.
const (
	Finished = "finished" // the rest is the figure, or a scene's report
	Time     = "time"     // the rest is a stack trace
	Memory   = "memory"   // the rest is a stack trace
)

// MaxMemory is the memory limit, in bytes.
const MaxMemory = 512 << 20

var mark, out = take(MarkVariable), os.Stdout

// Version is the version of the game to act as, in a test exercise.
var Version, _ = strconv.Atoi(take(VersionVariable))

// take returns an environment variable, and hides it from the rest of the program.
func take(name string) string {
	defer os.Unsetenv(name)
	return os.Getenv(name)
}

// init runs before any code of the program that imports this package. The
// runner imports it too, for the constants, and sets no limit.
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
	for tick := time.Tick(10 * time.Millisecond); ; {
		select {
		case <-deadline:
			stop(Time)
		case <-tick:
			if metrics.Read(used); used[0].Value.Uint64() > MaxMemory {
				stop(Memory)
			}
		}
	}
}

// stop uses print, since in a browser a write to a file waits until no goroutine is busy.
func stop(reason string) {
	if mark == "" {
		print(fmt.Sprintf("Your game used more than %d MiB of memory, so it was stopped.\nLook for a loop that appends and never stops.\n", MaxMemory>>20))
		os.Exit(1)
	}
	trace := make([]byte, 64<<10)
	print(mark + reason + "\n" + string(trace[:runtime.Stack(trace, true)]) + mark)
	os.Exit(1)
}

// Finish records that the tests or a scene ran to their end, and ends the program.
func Finish(result string) {
	fmt.Fprint(out, mark, Finished, "\n", result, mark)
	os.Exit(0)
}
