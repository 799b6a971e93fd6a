package main

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// queue returns a closed channel that holds the numbers from 0 to n-1.
func queue(n int) <-chan int {
	numbers := make(chan int, n)
	for i := range n {
		numbers <- i
	}
	close(numbers)
	return numbers
}

// markAll returns a bot's mark for each plan, and works on every core.
// If ctx is cancelled it stops early, and some marks are missing.
func markAll(ctx context.Context, who bot, b board, plans []plan, next rune) []int {
	marks := make([]int, len(plans))
	jobs := queue(len(plans))
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for i := range jobs {
				if ctx.Err() != nil {
					return
				}
				marks[i] = who.mark(b, plans[i].landed, next)
			}
		})
	}
	workers.Wait()
	return marks
}

// think is like choose, but it can be cancelled, and then returns an error.
func think(ctx context.Context, who bot, b board, p piece, next rune) (plan, error) {
	plans := allPlans(b, p)
	marks := markAll(ctx, who, b, plans, next)
	if err := ctx.Err(); err != nil {
		return plan{}, err
	}
	best := slices.Index(marks, slices.Max(marks))
	return plans[best], nil
}

// A thought is the bot's work on one piece.
type thought struct {
	about  board       // the board when the work began
	answer <-chan plan // nil while the bot is not thinking
	cancel context.CancelFunc
}

// startThinking lets the bot think about the falling piece, and does not wait.
func (p *player) startThinking() {
	ctx, cancel := context.WithCancel(context.Background())
	answer := make(chan plan, 1) // with room, in case nobody is listening
	p.thought = thought{p.board, answer, cancel}

	who, g := p.bot, *p.game // copies, which the loop will not change
	p.thinkers.Go(func() {
		if best, err := think(ctx, who, g.board, g.piece, g.next); err == nil {
			answer <- best
		}
	})
}

// stopThinking tells the bot to stop, if it is thinking, and does not wait.
func (p *player) stopThinking() {
	if p.thought.answer != nil {
		p.thought.cancel()
		p.thought = thought{}
	}
}

// follow takes the bot's answer, whose keys the next ticks will press.
func (p *player) follow(best plan) {
	p.stopThinking()
	p.keys = best.keys()
}

// update starts and stops the bot's work. Call it after each change to the game.
func (p *player) update() {
	if !p.auto || p.state != playing || p.flashing() {
		p.stopThinking()
		p.keys = nil
		return
	}
	if p.board != p.thought.about {
		p.stopThinking() // the piece has locked
	}
	if p.thought.answer == nil && len(p.keys) == 0 {
		p.startThinking()
	}
}

// leave stops the bot, and waits until its goroutines have ended.
func (p *player) leave() {
	p.stopThinking()
	p.thinkers.Wait()
}
