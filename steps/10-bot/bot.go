package main

import "fmt"

// A bot has a name, and an opinion on where a piece should go.
type bot interface {
	fmt.Stringer

	// mark says how good it is to lock p into b, when a piece of the kind
	// next comes after it. Higher is better.
	mark(b board, p piece, next rune) int
}

// hasty is a bot that only wants the piece to lie low.
type hasty struct{}

func (hasty) String() string { return "hasty" }

func (hasty) mark(b board, p piece, next rune) int {
	depth := 0
	for _, c := range p.cells() {
		depth += c.y
	}
	return depth
}

// careful is a bot that shows a judge the board that it would leave.
type careful struct {
	judge func(b board, cleared int) int
}

func (careful) String() string { return "careful" }

func (c careful) mark(b board, p piece, next rune) int {
	b.place(p)
	cleared := b.clearLines()
	return c.judge(b, cleared)
}

// highest returns the item with the highest mark. Of equal marks, the first
// wins. There must be at least one item.
func highest[T any](items []T, mark func(T) int) T {
	best, bestMark := items[0], mark(items[0])
	for _, item := range items[1:] {
		if m := mark(item); m > bestMark {
			best, bestMark = item, m
		}
	}
	return best
}

// choose returns the plan for p that a bot likes best.
func choose(who bot, b board, p piece, next rune) plan {
	return highest(allPlans(b, p), func(option plan) int {
		return who.mark(b, option.landed, next)
	})
}

// bots lists the bots that -bot can name. The first is the usual one.
var bots = []bot{
	careful{judge},
	hasty{},
}

// findBot returns the bot that has this name.
func findBot(name string) (bot, error) {
	for _, b := range bots {
		if b.String() == name {
			return b, nil
		}
	}
	return nil, fmt.Errorf("there is no bot called %q, only %v", name, bots)
}
