// Package scores keeps the best results in a file.
package scores

import (
	"cmp"
	"slices"

	"example.com/blockfall/final/rules"
)

// kept is how many entries are kept for each category.
const kept = 10

// A Category is a kind of game. Only games of one category are compared.
type Category struct {
	Rules  rules.Ruleset `json:"rules"`
	Mode   rules.Mode    `json:"mode"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
}

// CategoryOf returns the category of games that start as s does.
func CategoryOf(s rules.Setup) Category {
	return Category{s.Rules, s.Mode, s.Width, s.Height}
}

// An Entry is the result of one game.
type Entry struct {
	Category
	Score  int   `json:"score"`
	Lines  int   `json:"lines"`
	Level  int   `json:"level"`
	Millis int64 `json:"milliseconds"`
}

// EntryFor returns the result of g, and whether it is one to rank:
// a sprint must be won, and any other game must have a score.
func EntryFor(g *rules.Game) (Entry, bool) {
	e := Entry{CategoryOf(g.Setup()), g.Score(), g.Lines(), g.Level(), g.Elapsed().Milliseconds()}
	if e.Mode == rules.Sprint {
		return e, g.State() == rules.Won
	}
	return e, e.Score > 0
}

// A List holds the entries of all categories.
type List []Entry

// Top returns the best entries of a category, the best first.
// Of two equal entries, the earlier one is the better.
func (l List) Top(c Category) []Entry {
	var top []Entry
	for _, e := range l {
		if e.Category == c {
			top = append(top, e)
		}
	}
	slices.SortStableFunc(top, compare)
	return top[:min(len(top), kept)]
}

// compare is negative if a is better than b, and zero if they are equal.
func compare(a, b Entry) int {
	if a.Mode == rules.Sprint {
		return cmp.Compare(a.Millis, b.Millis)
	}
	return cmp.Compare(b.Score, a.Score)
}

// With returns a list that has e in it, and e's place in its category,
// counting from 1. If e is not among the best, it returns l and 0.
func (l List) With(e Entry) (List, int) {
	top := l.Top(e.Category)
	i := 0
	for i < len(top) && compare(top[i], e) <= 0 {
		i++
	}
	if i == kept {
		return l, 0
	}
	top = slices.Insert(top, i, e)
	others := slices.DeleteFunc(slices.Clone(l), func(o Entry) bool { return o.Category == e.Category })
	return append(others, top[:min(len(top), kept)]...), i + 1
}
