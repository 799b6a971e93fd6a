package grade

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/grade/sandbox"
)

const (
	// checkLimit is for code that keeps the compiler busy; a run has a limit of
	// its own. It allows for a first build on a slow computer.
	checkLimit = 10 * time.Minute
	maxWorkers = 6 // each may take 1 GiB of memory
	maxRetries = 3
)

// checks are the checks that a class needs. Equal work is checked once.
type checks struct {
	all   []*job
	byKey map[string]*job
}

// A job is one check.
type job struct {
	item    *course.Item
	work    check.Work
	key     string
	verdict check.Verdict
}

// add returns the verdict on some work, which is ready once run has returned.
func (c *checks) add(it *course.Item, work check.Work) *check.Verdict {
	key := keyOf(it, work)
	if c.byKey == nil {
		c.byKey = map[string]*job{}
	}
	if c.byKey[key] == nil {
		c.byKey[key] = &job{item: it, work: work, key: key}
		c.all = append(c.all, c.byKey[key])
	}
	return &c.byKey[key].verdict
}

// run gives every job its verdict, from memory or from the sandbox.
func (c *checks) run(ctx context.Context, from *course.Course, req Request) error {
	memory := openMemory(req.Memory, from)
	var todo []*job
	for _, j := range c.all {
		if !memory.recall(j.key, &j.verdict) {
			todo = append(todo, j)
		}
	}
	if len(todo) == 0 {
		return nil
	}
	req.Progress(0, len(todo))
	box, err := sandbox.New(ctx)
	if err != nil {
		return err
	}
	defer box.Close()
	watching, stop := context.WithCancel(ctx)
	defer stop()
	done := 0
	s := scheduler{
		check:  check.Checker{Toolchain: box}.Check,
		stalls: watchForStalls(watching),
		finish: func(j *job) {
			memory.keep(j.key, j.verdict)
			done++
			req.Progress(done, len(todo))
		},
	}
	return s.run(ctx, todo)
}

// A scheduler runs checks side by side, and then those again, alone, whose
// verdict may be the fault of the teacher's computer.
type scheduler struct {
	check  func(context.Context, *course.Item, check.Work) (check.Verdict, error)
	stalls func() int64 // how often the computer has stood still so far
	finish func(*job)   // is called for one job at a time, once its verdict is final
}

func (s scheduler) run(ctx context.Context, jobs []*job) error {
	var (
		mu      sync.Mutex
		again   []*job
		workers sync.WaitGroup
	)
	queue := make(chan *job, len(jobs))
	for _, j := range jobs {
		queue <- j
	}
	close(queue)
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() {
			for j := range queue {
				stalled := s.try(ctx, j)
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				if stalled || j.verdict.Outcome == check.Runaway {
					again = append(again, j)
				} else {
					s.finish(j)
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()

	for _, j := range again {
		stalled := true
		for n := 0; stalled && n < maxRetries && ctx.Err() == nil; n++ {
			stalled = s.try(ctx, j)
		}
		if ctx.Err() != nil {
			break
		}
		if stalled {
			j.verdict = unchecked(errors.New("this computer stood still during each check of it"))
		}
		s.finish(j)
	}
	return context.Cause(ctx)
}

// try checks a job, and reports whether a stall may have cost it a pass.
func (s scheduler) try(ctx context.Context, j *job) (stalled bool) {
	ctx, cancel := context.WithTimeoutCause(ctx, checkLimit, errors.New("it took too long to compile"))
	defer cancel()
	before := s.stalls()
	v, err := s.check(ctx, j.item, j.work)
	switch {
	case err != nil:
		v = unchecked(err)
	case v.Outcome != check.Passed && j.work.Before != nil && check.SameCode(j.work.Files, j.work.Before):
		v = check.Verdict{Outcome: untouched} // "start" brought it along from the lesson before
	}
	v.Summary, v.Figure = plain.Line(v.Summary), plain.Line(v.Figure)
	j.verdict = v
	return v.Outcome != check.Passed && s.stalls() != before
}

func unchecked(err error) check.Verdict {
	return check.Verdict{Outcome: notChecked, Summary: plain.Line(err.Error())}
}

// watchForStalls returns a function that tells how often this program has not
// run for seconds, as when a laptop's lid is shut. It watches until ctx ends.
func watchForStalls(ctx context.Context) func() int64 {
	const stall = 3 * time.Second
	var last, count atomic.Int64
	look := func() int64 {
		// This is the wall clock. On some systems, the other one stops while the computer sleeps.
		now := time.Now().UnixNano()
		if time.Duration(now-last.Swap(now)) > stall {
			count.Add(1)
		}
		return count.Load()
	}
	last.Store(time.Now().UnixNano())
	go func() {
		for tick := time.Tick(stall / 10); ctx.Err() == nil; <-tick {
			look()
		}
	}()
	return look
}
