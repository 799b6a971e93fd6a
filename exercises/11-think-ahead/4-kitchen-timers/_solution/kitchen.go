package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// A timer is the way to reach one goroutine that waits.
type timer struct {
	cancel context.CancelFunc
	ended  chan bool // closed when the goroutine ends
}

// A kitchen holds the running timers, by name.
type kitchen struct {
	wg     sync.WaitGroup
	mu     sync.Mutex // guards timers
	timers map[string]timer
}

func (k *kitchen) start(name string, length time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	_, running := k.timers[name]
	if running {
		fmt.Println(name, "is already running")
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan bool)
	k.timers[name] = timer{cancel, ended}
	k.wg.Go(func() {
		defer close(ended)
		defer cancel()
		select {
		case <-time.After(length):
			k.ring(ctx, name)
		case <-ctx.Done():
		}
	})
}

// ring ends a timer whose time is over, unless it was stopped at the last moment.
func (k *kitchen) ring(ctx context.Context, name string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if ctx.Err() == nil {
		delete(k.timers, name)
		fmt.Println(name, "is ready")
	}
}

func (k *kitchen) stop(name string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	t, running := k.timers[name]
	if !running {
		fmt.Println(name, "is not running")
		return
	}
	t.cancel()
	delete(k.timers, name)
	fmt.Println(name, "stopped")
}

func (k *kitchen) list() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.timers) == 0 {
		fmt.Println("no timers")
	}
	for _, name := range slices.Sorted(maps.Keys(k.timers)) {
		fmt.Println(name)
	}
}

func (k *kitchen) wait(name string) {
	k.mu.Lock()
	t, running := k.timers[name]
	k.mu.Unlock() // ring needs the mutex while we wait
	if running {
		<-t.ended
	}
}

func (k *kitchen) waitForAll() {
	k.wg.Wait()
}
