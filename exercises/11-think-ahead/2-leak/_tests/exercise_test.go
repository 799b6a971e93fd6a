package main

import (
	"context"
	"runtime"
	"sync/atomic"
)

// A slowThought is a call of markAll, whose bot waits until idea is closed.
type slowThought struct {
	idea chan bool
	old  map[string]string // the goroutines that were there before
}

// startSlowThought starts a thought, and checks that every core is at work on it.
func startSlowThought(ctx context.Context, t *testing.T) slowThought {
	t.Helper()
	s := slowThought{make(chan bool), goroutines()}
	var asked atomic.Int64
	who := puppet(func(piece) int {
		asked.Add(1)
		<-s.idea
		return 0
	})
	go markAll(ctx, who, board{}, make([]plan, 4*runtime.NumCPU()), 'O')
	settle(t, s.old)
	if got := asked.Load(); got < int64(runtime.NumCPU()) {
		t.Fatalf("got %d plans being marked at once, want %d: one for each core", got, runtime.NumCPU())
	}
	return s
}

// expectEnd lets the bot answer, and checks that no goroutine is left.
func (s slowThought) expectEnd(t *testing.T, when string) {
	t.Helper()
	close(s.idea)
	if left := settle(t, s.old); len(left) > 0 {
		t.Fatalf("%s: got %d more goroutines than before, want 0.\nThey wait for ever, in: %s",
			when, len(left), strings.Join(slices.Compact(left), ", "))
	}
}

func TestAThoughtLeavesNoGoroutine(t *testing.T) {
	startSlowThought(t.Context(), t).expectEnd(t, "after a thought that was finished")

	ctx, cancel := context.WithCancel(t.Context())
	s := startSlowThought(ctx, t)
	cancel()
	settle(t, s.old)
	s.expectEnd(t, "after a thought that was cancelled")
}
