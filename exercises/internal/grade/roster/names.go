package roster

import (
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/plain"
)

// A nameIndex finds rows by name, whatever its capitals and punctuation, and
// whichever part comes first. "Lee, Sam" is "Sam Lee", and Canvas's "leesam".
type nameIndex map[string][]*Row

// spellings returns a name with each of its words in front, and nothing between them.
func spellings(name string) []string {
	const mostWords = 12 // a longer text is a comment
	words := plain.Words(name)
	if len(words) > mostWords {
		return []string{strings.Join(words, "")}
	}
	var all []string
	for i := range words {
		all = append(all, strings.Join(slices.Concat(words[i:], words[:i]), ""))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (index nameIndex) add(name string, row *Row) {
	for _, spelling := range spellings(name) {
		index[spelling] = append(index[spelling], row)
	}
}

func (index nameIndex) find(name string) (rows []*Row) {
	for _, spelling := range spellings(name) {
		rows = union(rows, index[spelling])
	}
	return rows
}

// union returns a with those rows of b that it lacks.
func union(a, b []*Row) []*Row {
	a = slices.Clip(a)
	for _, row := range b {
		if !slices.Contains(a, row) {
			a = append(a, row)
		}
	}
	return a
}

// sameName reports whether two names are the same, as a nameIndex has it.
func sameName(a, b string) bool {
	others := spellings(b)
	return slices.ContainsFunc(spellings(a), func(spelling string) bool { return slices.Contains(others, spelling) })
}

// within reports whether every word of short is a word of long, as with "Sam Lee" and "Sam J. Lee".
func within(short, long string) bool {
	words, others := plain.Words(short), plain.Words(long)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(others, word) })
}

// compatible reports whether one name is the other, or leaves out a part of it
// or its accents. That never tells who someone is. It only shows that two sources
// do not disagree.
func compatible(a, b string) bool {
	a, b = plain.Bare(a), plain.Bare(b)
	return sameName(a, b) || within(a, b) || within(b, a)
}
