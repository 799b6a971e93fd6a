package main

import zz_atomic "sync/atomic"

func init() {
	runnerProgram.AddSlowBot = func(name string, done <-chan struct{}) func() bool {
		slow := &runnerSlowBot{name: name, done: done}
		bots = append(bots, slow)
		return slow.asked.Load
	}
}

type runnerSlowBot struct {
	name  string
	done  <-chan struct{}
	asked zz_atomic.Bool
}

func (b *runnerSlowBot) String() string { return b.name }

func (b *runnerSlowBot) mark(board, piece, rune) int {
	b.asked.Store(true)
	<-b.done
	return 0
}
