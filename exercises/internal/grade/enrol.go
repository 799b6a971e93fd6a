package grade

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/grade/roster"
)

// enrol makes the learners, and gives each their hand-ins. One with no certain
// owner gets a row of its own, at the end.
func (c *Class) enrol(handIns []*download.HandIn) {
	rows, matches := c.match(handIns)
	byRow := map[*roster.Row]*learner{}
	for _, row := range rows {
		byRow[row] = &learner{name: row.Name, row: row}
		c.learners = append(c.learners, byRow[row])
	}

	// These are the rows of the table in which a doubtful hand-in can be seen.
	var anyones []*learner
	maybe, likely := map[*learner][]*learner{}, map[*learner][]*learner{}
	for i, h := range handIns {
		m := matches[i]
		if h.Seat != "" && len(m.Rows) == 1 {
			byRow[m.Rows[0]].seats = append(byRow[m.Rows[0]].seats, h.Seat)
		}
		if h.Absent {
			continue
		}
		for _, row := range m.Rows {
			byRow[row].take(h, m)
		}
		shown := &learner{name: strangerName(h), disputed: m.Disputed}
		switch {
		case len(m.Rows) > 0:
			shown = byRow[m.Rows[0]]
		case h.NoCode && h.Label.System == "" && len(h.Trail) > 1:
			c.nobodys = append(c.nobodys, h)
		default:
			shown.take(h, m)
			if h.Seat != "" {
				shown.seats = []string{h.Seat}
			}
			c.learners = append(c.learners, shown)
		}
		for _, row := range m.Maybe {
			maybe[byRow[row]] = append(maybe[byRow[row]], shown)
		}
		for _, row := range m.Likely {
			if !h.NoCode && !slices.Contains(m.Rows, row) {
				likely[byRow[row]] = append(likely[byRow[row]], shown)
			}
		}
		if m.Anyone {
			anyones = append(anyones, shown)
		}
	}
	for _, m := range matches {
		for _, twin := range m.Twins {
			// Unless Zoë has a hand-in of her own, one that says Zoe may be hers.
			if l, named := byRow[twin.Row], byRow[twin.Of]; len(l.handIns) == 0 && !slices.Contains(maybe[l], named) {
				maybe[l] = append(maybe[l], named)
				named.disputed = true
				named.private = append(named.private, "a hand-in with this name may be from "+l.name+", typed without accents")
			}
		}
	}
	c.nameApart()

	for _, l := range c.learners {
		l.noteLate()
		suspects := maybe[l]
		if suspects == nil {
			suspects = l.mayBe(anyones)
		}
		if len(l.handIns) == 0 && suspects != nil {
			l.problems = []download.Problem{{Fact: "no hand-in is certainly theirs", Advice: "see " + plain.List(someNames(suspects))}}
		} else if likely[l] != nil {
			l.problems = []download.Problem{{Fact: "another hand-in may be theirs too", Advice: "see " + plain.List(someNames(likely[l]))}}
		}
	}
}

// someNames returns the names of the first few learners, which is all that plain.List shows.
func someNames(learners []*learner) (names []string) {
	for _, l := range learners[:min(len(learners), 6)] {
		names = append(names, l.name)
	}
	return names
}

func (c *Class) match(handIns []*download.HandIn) ([]*roster.Row, []roster.Match) {
	if c.roster == nil {
		return roster.Implied(handIns)
	}
	var matches []roster.Match
	for _, h := range handIns {
		matches = append(matches, c.roster.Match(h))
	}
	return c.roster.Rows, matches
}

// take gives the learner a hand-in.
func (l *learner) take(h *download.HandIn, m roster.Match) {
	l.handIns = append(l.handIns, h)
	if m.Note != "" {
		l.private = append(l.private, m.Note)
	}
	if l.row == nil {
		l.private = append(l.private, "it is "+h.Path)
	}
	var partners []string
	for _, row := range m.Rows {
		if row != l.row {
			partners = append(partners, row.Name)
		}
	}
	if partners != nil {
		l.private = append(l.private, "handed in with "+plain.List(partners))
	}
}

// mayBe returns those of strangers who could be the learner. Another member of
// the learner's class, such as its teacher, is someone else, unless their names are alike.
func (l *learner) mayBe(strangers []*learner) []*learner {
	if l.seats == nil {
		return strangers
	}
	var suspects []*learner
	words := plain.Words(plain.Bare(l.name))
	for _, other := range strangers {
		alike := slices.ContainsFunc(plain.Words(plain.Bare(other.name)), func(word string) bool { return slices.Contains(words, word) })
		if other.seats == nil || other.row != nil || alike {
			suspects = append(suspects, other)
		}
	}
	return suspects
}

// noteLate says what the system does. Of a pair, one may have handed in on time for both.
func (l *learner) noteLate() {
	late := slices.IndexFunc(l.handIns, func(h *download.HandIn) bool { return h.Label.Late })
	if late < 0 {
		return
	}
	system := l.handIns[late].Label.System
	note := "late, says " + string(system)
	if slices.ContainsFunc(l.handIns, func(h *download.HandIn) bool { return h.Label.System == system && !h.Label.Late }) {
		note = "one hand-in was on time and another was " + note
	}
	l.notes = append(l.notes, note)
}

// strangerName returns what to call a hand-in that has no certain owner.
func strangerName(h *download.HandIn) string {
	switch {
	case h.Label.Name != "":
		return h.Label.Name
	case h.Names != nil:
		return h.Names[0]
	case len(h.Trail) > 0:
		return h.Trail[len(h.Trail)-1]
	}
	return h.Path
}

// nameApart makes every name different.
func (c *Class) nameApart() {
	named := map[string]int{}
	inRoster := map[string]int{}
	for _, l := range c.learners {
		named[l.name]++
		if l.row != nil {
			inRoster[l.name]++
		}
	}
	taken := map[string]bool{}
	for _, l := range c.learners {
		switch {
		case named[l.name] == 1 || l.row != nil && inRoster[l.name] == 1:
		case l.row != nil && l.row.Number != "":
			l.name += " (" + l.row.Number + ")"
		case l.row == nil:
			l.name += " (in doubt)"
		case c.roster == nil:
			l.name = l.handIns[0].Path
		}
		l.name = unique(l.name, taken)
	}
}

// unique adds a number to name if it is taken, whatever its capitals, and takes the result.
func unique(name string, taken map[string]bool) string {
	for n, stem := 2, name; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
