// Package guard is a part of the runner, which copies it into the workspace and
// builds it into the tests that it checks. You do not need to read or change it.
//
// It stops tests that take too much time or memory, and says where they were.
// It works from inside so that it is the same on every system, and so that the
// tests end even if the runner is killed.
package guard

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The runner passes these in the environment.
const (
	LimitVariable   = "BLOCKFALL_GUARD_LIMIT"
	ReceiptVariable = "BLOCKFALL_GUARD_RECEIPT"
)

// A receipt starts with one of these words, on a line of its own.
const (
	Finished = "finished" // the rest is the figure
	Time     = "time"     // the rest is a stack trace
	Memory   = "memory"   // the rest is a stack trace
)

// MaxMemory is the memory limit, in bytes.
const MaxMemory = 512 << 20

var receipt = os.Getenv(ReceiptVariable)

func init() {
	limit, err := time.ParseDuration(os.Getenv(LimitVariable))
	if receipt == "" || err != nil {
		return
	}
	os.Unsetenv(ReceiptVariable)
	debug.SetMaxStack(32 << 20)
	go watch(time.Now().Add(limit))
}

func watch(deadline time.Time) {
	used := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	for range time.Tick(10 * time.Millisecond) {
		metrics.Read(used)
		if used[0].Value.Uint64() > MaxMemory {
			stop(Memory)
		}
		if time.Now().After(deadline) {
			stop(Time)
		}
	}
}

func stop(reason string) {
	trace := make([]byte, 64<<10)
	write(reason, string(trace[:runtime.Stack(trace, true)]))
	os.Exit(1)
}

// Finish records that the tests ran to their end.
func Finish(figure string) { write(Finished, figure) }

func write(word, rest string) {
	if err := os.WriteFile(receipt, []byte(word+"\n"+rest), 0o600); err != nil {
		fmt.Println(err)
	}
}
