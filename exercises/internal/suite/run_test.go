package suite

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/toolchain"
)

// A single is a program that can do only one run at a time, and notes any overlap.
type single struct {
	running    atomic.Int32
	overlapped atomic.Bool
}

func (*single) OneAtATime()  {}
func (*single) Close() error { return nil }

func (p *single) Run(context.Context, toolchain.Input) (toolchain.Output, error) {
	if p.running.Add(1) > 1 {
		p.overlapped.Store(true)
	}
	defer p.running.Add(-1)
	for range 1000 {
		runtime.Gosched()
	}
	return toolchain.Output{}, nil
}

// A run that waited inside the program would use up its time there. A test
// exercise would then count a wrong game as caught, though it was never tried.
func TestARunWaitsForItsTurnBeforeItsTimeStarts(t *testing.T) {
	program := &single{}
	s := &Suite{parts: []part{{dir: ".", tests: []string{"TestA"}, program: program}}}
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() { s.Run(t.Context(), Plan{Tests: [][]string{{"TestA"}}, Limit: time.Minute}) })
	}
	running.Wait()
	if program.overlapped.Load() {
		t.Error("a run began before another had ended")
	}
}
