package grade

import (
	"fmt"
	"path/filepath"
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

	var anyones []string
	maybe := map[*learner][]string{}
	for i, h := range handIns {
		if h.Absent {
			continue
		}
		m := matches[i]
		for _, row := range m.Rows {
			byRow[row].take(h, m)
		}
		shown := filepath.Base(h.Path)
		if len(m.Rows) == 0 && h.NoCode && h.Label.System == "" && len(h.Trail) > 1 {
			c.nobodys = append(c.nobodys, h)
		} else if len(m.Rows) == 0 {
			stranger := &learner{name: strangerName(h), disputed: m.Disputed}
			stranger.take(h, m)
			c.learners = append(c.learners, stranger)
			shown = stranger.name
		} else {
			shown = byRow[m.Rows[0]].name
		}
		for _, row := range m.Maybe {
			maybe[byRow[row]] = append(maybe[byRow[row]], shown)
		}
		if m.Anyone {
			anyones = append(anyones, shown)
		}
	}

	for _, l := range c.learners {
		suspects := maybe[l]
		if suspects == nil {
			suspects = anyones
		}
		if len(l.handIns) == 0 && suspects != nil {
			l.problems = []download.Problem{{Fact: "no hand-in is certainly theirs", Advice: "see " + plain.List(suspects)}}
		}
	}
	c.nameApart()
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
	if h.Label.Late {
		l.notes = append(l.notes, "late, says "+string(h.Label.System))
	}
	if m.Note != "" {
		l.private = append(l.private, m.Note)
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
	for _, l := range c.learners {
		named[l.name]++
	}
	inRoster := map[string]int{}
	for _, l := range c.learners {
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
		case len(l.handIns) > 0 && (l.row == nil || c.roster == nil):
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
