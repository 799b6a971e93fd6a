package main

import (
	"cmp"
	"slices"
	"sync"
)

// A board holds the highest points of each player. Many goroutines may use it at once.
type board struct {
	mu   sync.Mutex // guards best
	best map[string]int
}

type entry struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// add records a game, and returns the player's highest points.
func (b *board) add(name string, points int) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.best[name] = max(b.best[name], points)
	return b.best[name]
}

// find returns a player's highest points, and whether the player has a score.
func (b *board) find(name string) (int, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	points, known := b.best[name]
	return points, known
}

// top returns at most n players, with the best first.
func (b *board) top(n int) []entry {
	b.mu.Lock()
	defer b.mu.Unlock()
	entries := []entry{} // JSON writes a nil slice as null
	for name, points := range b.best {
		entries = append(entries, entry{name, points})
	}
	slices.SortFunc(entries, betterFirst)
	return entries[:min(n, len(entries))]
}

func betterFirst(a, b entry) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Name, b.Name))
}
