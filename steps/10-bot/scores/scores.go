// Package scores keeps a list of the best scores in a file.
package scores

import (
	"cmp"
	"slices"
)

// Kept is how many entries a list has room for.
const Kept = 5

// An Entry is the result of one game.
type Entry struct {
	Score int `json:"score"`
	Lines int `json:"lines"`
}

// A List holds the best entries, with the highest score first.
type List []Entry

// With returns a new list: the best of l and of the further entries.
// Of two equal scores, the older one comes first.
func (l List) With(entries ...Entry) List {
	all := make(List, 0, len(l)+len(entries))
	all = append(all, l...)
	all = append(all, entries...)
	slices.SortStableFunc(all, higherFirst)
	return all[:min(len(all), Kept)]
}

// higherFirst is negative if a belongs before b, and zero if they are equal.
func higherFirst(a, b Entry) int {
	return cmp.Compare(b.Score, a.Score)
}
