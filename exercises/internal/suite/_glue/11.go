package main

func init() {
	runnerProgram.AddSlowBot = func(name string, done <-chan struct{}) {
		bots = append(bots, &runnerSlowBot{name, done})
	}
}

type runnerSlowBot struct {
	name string
	done <-chan struct{}
}

func (b *runnerSlowBot) String() string { return b.name }

func (b *runnerSlowBot) mark(board, piece, rune) int {
	<-b.done
	return 0
}
