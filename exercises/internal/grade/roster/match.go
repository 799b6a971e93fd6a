package roster

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A HandIn is what is known of the learner who handed something in.
type HandIn struct {
	Names  []string // its own, and then those of the zips in it
	System download.System
	Number string
}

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

// named returns the rows that have a hand-in's own name in these columns, or
// else the name of any zip in it.
func named(rows []*Row, columns span, h HandIn) (found []*Row) {
	for _, names := range [][]string{h.Names[:1], h.Names[1:]} {
		for _, row := range rows {
			if slices.ContainsFunc(names, func(name string) bool { return sameName(columns.of(row.cells), name) }) {
				found = append(found, row)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// learnNames moves r.names to the column, or the two, in which most of the hand-ins' names are.
// It so needs no title, in whatever language.
func (r *Roster) learnNames(handIns []HandIn) {
	first := &Row{cells: r.titles} // what was taken for titles may be the first learner
	all := append([]*Row{first}, r.Rows...)
	count := func(columns span) int {
		n := 0
		for _, h := range handIns {
			n += min(1, len(named(all, columns, h)))
		}
		return n
	}
	const searched = 6 // names stand at the left of a table
	best, most := r.names, count(r.names)
	for i := 0; i < min(r.width(), searched) && most < len(handIns) && r.system == ""; i++ {
		for _, columns := range []span{{i, i + 1}, {i, i + 2}} {
			if n := count(columns); n > most && (r.column < columns.from || r.column >= columns.to) {
				best, most = columns, n
			}
		}
	}
	if r.system == "" && r.column < 0 && slices.ContainsFunc(handIns, func(h HandIn) bool { return named([]*Row{first}, best, h) != nil }) {
		r.Rows, r.titles = all, nil
	}
	r.setNames(best)
}

// Match finds the row of each hand-in: by the system's number, and else by name.
// No row is given to two.
func (r *Roster) Match(handIns []HandIn) []Match {
	r.learnNames(handIns)
	matches := make([]Match, len(handIns))
	free := slices.Clone(r.Rows)
	for i, h := range handIns {
		rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row *Row) bool {
			return h.Number == "" || h.System != r.system || row.Number != h.Number
		})
		if len(rows) != 1 {
			continue
		}
		// The number of one of Moodle's groups may also be a learner's, so the name is a second opinion.
		if others := named(r.Rows, r.names, HandIn{Names: h.Names[:1]}); others != nil && !slices.Contains(others, rows[0]) {
			matches[i] = Match{Maybe: append(others, rows[0]), Note: "the roster gives the number " + h.Number + " to " + rows[0].Name}
			continue
		} else if others == nil {
			matches[i].Note = "matched by the number " + h.Number + ", though it was handed in as " + h.Names[0]
		}
		matches[i].Row = rows[0]
		free = slices.DeleteFunc(free, func(row *Row) bool { return row == rows[0] })
	}

	claims := map[*Row]int{}
	for i, h := range handIns {
		if matches[i].Row == nil && matches[i].Maybe == nil {
			matches[i].Maybe = named(r.Rows, r.names, h)
			for _, row := range matches[i].Maybe {
				claims[row]++
			}
		}
	}
	for i, h := range handIns {
		m := &matches[i]
		numbered := h.Number != "" && h.System == r.system
		switch {
		case m.Row != nil || m.Note != "":
		case len(m.Maybe) == 0:
			if m.Note = "not in the roster"; !numbered {
				m.Maybe = free // a nickname may be anyone's
			}
		case len(m.Maybe) > 1:
			m.Note = fmt.Sprintf("its name fits %d learners in the roster, so it was given to none of them", len(m.Maybe))
		case claims[m.Maybe[0]] > 1 || !slices.Contains(free, m.Maybe[0]):
			m.Note = "another hand-in also has the name " + m.Maybe[0].Name + ", so this was given to nobody"
		default:
			if m.Row, m.Maybe = m.Maybe[0], nil; numbered {
				m.Note = "matched by name, as the roster does not have the number " + h.Number
			}
		}
	}
	return matches
}
