package roster

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A Match says whose a hand-in is.
type Match struct {
	Row   *Row   // nil if that is not certain
	Maybe []*Row // if Row is nil, those whose it may be
	Note  string
}

// sameName reports whether two names are alike but for case, punctuation and
// which part comes first. "Lee, Sam" is "Sam Lee", and Canvas's "leesam".
func sameName(a, b string) bool {
	turnsInto := func(words []string, other string) bool {
		for i := range words {
			if strings.Join(slices.Concat(words[i:], words[:i]), "") == other {
				return true
			}
		}
		return false
	}
	x, y := plain.Words(a), plain.Words(b)
	return turnsInto(x, strings.Join(y, "")) || turnsInto(y, strings.Join(x, ""))
}

// called returns the rows that have any of names in these columns.
func called(rows []*Row, columns span, names ...string) []*Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row *Row) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return sameName(columns.of(row.cells), name) })
	})
}

// named returns the rows that have a hand-in's own name, or else that of any zip in it.
func named(rows []*Row, columns span, h *download.Learner) []*Row {
	if found := called(rows, columns, h.Name); len(found) > 0 {
		return found
	}
	return called(rows, columns, h.Zips...)
}

// learnNames moves r.names to the column, or the two, in which most of the hand-ins' names are.
// It so needs no title, in whatever language.
func (r *Roster) learnNames(handIns []*download.Learner) {
	first := &Row{cells: r.titles} // what was taken for titles may be the first learner
	all := append([]*Row{first}, r.Rows...)
	sample := handIns[:min(len(handIns), 40)] // each is compared with every row
	count := func(columns span) int {
		n := 0
		for _, h := range sample {
			n += min(1, len(named(all, columns, h)))
		}
		return n
	}
	const searched = 12 // names stand at the left of a table
	best, most := r.names, count(r.names)
	for i := 0; i < searched && most < len(sample); i++ {
		for _, columns := range []span{{i, i + 1}, {i, i + 2}} {
			if n := count(columns); n > most && !columns.holds(r.column) {
				best, most = columns, n
			}
		}
	}
	if r.column < 0 && slices.ContainsFunc(handIns, func(h *download.Learner) bool { return len(named([]*Row{first}, best, h)) > 0 }) {
		r.Rows, r.titles = all, nil
	}
	r.setNames(best)
}

// Match finds the row of each hand-in: by the system's number, and else by name.
// No row is given to two.
func (r *Roster) Match(handIns []*download.Learner) []Match {
	r.learnNames(handIns)
	matches := make([]Match, len(handIns))
	free, claims := slices.Clone(r.Rows), map[*Row]int{}
	for i, h := range handIns {
		m := r.byNumber(h)
		if m.Row == nil && m.Maybe == nil {
			m.Maybe = named(r.Rows, r.names, h)
			for _, row := range m.Maybe {
				claims[row]++
			}
		}
		matches[i], free = m, slices.DeleteFunc(free, func(row *Row) bool { return row == m.Row })
	}
	for i, h := range handIns {
		switch m := &matches[i]; {
		case m.Row != nil || m.Note != "":
		case len(m.Maybe) == 0:
			if m.Note = "not in the roster"; !r.numbers(h) {
				m.Maybe = free // a nickname may be anyone's
			}
		case len(m.Maybe) > 1:
			m.Note = fmt.Sprintf("its name fits %d learners in the roster, so it was given to none of them", len(m.Maybe))
		case claims[m.Maybe[0]] > 1 || !slices.Contains(free, m.Maybe[0]):
			m.Note = "another hand-in also has the name " + m.Maybe[0].Name + ", so this was given to nobody. Keep only the one that counts, or grade this one alone"
		default:
			if m.Row, m.Maybe = m.Maybe[0], nil; r.numbers(h) {
				m.Note = "matched by name, as the roster does not have the number " + h.Number
			}
		}
		if m := &matches[i]; m.Row != nil && m.Note == "" {
			for _, other := range called(r.Rows, r.names, h.Zips...) {
				if !sameName(other.Name, m.Row.Name) {
					m.Note = "it holds a zip with the name of " + other.Name + ", which may be that learner's work"
				}
			}
		}
	}
	return matches
}

// numbers reports whether h has the kind of number that the roster has.
func (r *Roster) numbers(h *download.Learner) bool { return h.Number != "" && h.System == r.system }

// byNumber matches h to the one row that has its number. The number of one of
// Moodle's groups may also be a learner's, so the name is a second opinion.
func (r *Roster) byNumber(h *download.Learner) Match {
	rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row *Row) bool { return row.Number != h.Number })
	switch others := called(r.Rows, r.names, h.Name); {
	case !r.numbers(h) || len(rows) != 1:
		return Match{}
	case len(others) == 0:
		return Match{Row: rows[0], Note: "matched by the number " + h.Number + ", though it was handed in as " + h.Name}
	case !slices.Contains(others, rows[0]):
		return Match{Maybe: append(others, rows[0]), Note: "the roster gives the number " + h.Number + " to " + rows[0].Name}
	}
	return Match{Row: rows[0]}
}
