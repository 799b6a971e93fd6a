package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/layout"
)

// enrol gives the learners the roster's names and order, adds those who handed
// in nothing, and makes every name different.
func (c *Class) enrol() {
	if c.roster != nil {
		c.followRoster()
	}
	named := map[string]int{}
	for _, l := range c.learners {
		named[l.name]++
	}
	taken := map[string]bool{}
	for _, l := range c.learners {
		switch {
		case named[l.name] == 1:
		case l.row != nil && l.row.Number != "":
			l.name += " (" + l.row.Number + ")"
		case l.row == nil:
			l.name = l.from.Label()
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

func (c *Class) followRoster() {
	var handIns []*download.Learner
	for _, l := range c.learners {
		handIns = append(handIns, l.from)
	}
	byRow, doubts := map[*roster.Row]*learner{}, map[*roster.Row][]string{}
	var strangers []*learner
	for i, m := range c.roster.Match(handIns) {
		l := c.learners[i]
		if m.Note != "" {
			l.private = append(l.private, m.Note)
		}
		if m.Row == nil {
			strangers = append(strangers, l)
		} else {
			byRow[m.Row] = l
		}
		for _, row := range m.Maybe {
			doubts[row] = append(doubts[row], l.name)
		}
	}
	c.learners = nil
	for _, row := range c.roster.Rows {
		l := byRow[row]
		switch {
		case l != nil:
		case doubts[row] != nil:
			l = &learner{problem: "no hand-in is certainly theirs; see " + plain.List(slices.Compact(doubts[row])) + ", and rename what is misnamed"}
		default:
			l = &learner{notes: []string{"handed in nothing"}}
		}
		l.name, l.row = row.Name, row
		c.learners = append(c.learners, l)
	}
	c.learners = append(c.learners, strangers...)
}

// Filled returns the roster with its column filled in, and lines that give the
// top mark and each mark that it changed or could not give. A mark is the number
// of passes or, if points is not 0, their share of that. The teacher may have
// typed in the file that this replaces, so the lines also give each mark that is lost with it.
func (c *Class) Filled(points float64, replaced []byte) (data []byte, lines []string) {
	points = cmp.Or(points, float64(len(c.items)))
	lines = []string{"The marks are out of " + c.roster.Format(points) + "."}
	marks, earlier := map[*roster.Row]string{}, c.roster.MarksIn(replaced)
	for _, l := range c.learners {
		if l.row == nil {
			lines = append(lines, l.name+": has no row, so their mark is not in the file")
			continue
		}
		passes, known := l.total()
		mark := c.roster.Format(points * float64(passes) / float64(len(c.items)))
		old, isWord := c.roster.Cell(l.row)
		switch {
		case l.from == nil && !known:
			lines = append(lines, l.name+": left alone, as no hand-in is certainly theirs")
		case !known:
			lines = append(lines, l.name+": left alone, as not all could be checked")
		case isWord || old != "" && l.from == nil:
			if !sameMark(old, mark) {
				lines = append(lines, fmt.Sprintf("%s: left as %s; the mark would be %s", l.name, old, mark))
			}
		default:
			if marks[l.row] = mark; old != "" && !sameMark(old, mark) {
				lines = append(lines, fmt.Sprintf("%s: changed from %s to %s", l.name, old, mark))
			}
		}
		if was, now := earlier[l.row], cmp.Or(marks[l.row], old); was != "" && !sameMark(was, now) && !sameMark(was, old) {
			lines = append(lines, fmt.Sprintf("%s: had %s in the file that was there, and now has %s", l.name, was, cmp.Or(now, "no mark")))
		}
	}
	return c.roster.Fill(marks), lines
}

// sameMark reports whether two cells say the same, as 5 and 5,00 do. A word is not 0.
func sameMark(a, b string) bool {
	return a == b || number(a) == number(b) && strings.ContainsAny(a, "0123456789") && strings.ContainsAny(b, "0123456789")
}

// Warnings returns the signs that a slip in the command has spoiled every mark.
func (c *Class) Warnings(points float64) (warnings []string) {
	warn := func(text string) { warnings = append(warnings, layout.Fill("Before you upload: ", "  ", text)) }
	if top := number(c.roster.Maximum()); top > 0 && top != cmp.Or(points, float64(len(c.items))) {
		warn(fmt.Sprintf("the gradebook has this column out of %[1]s, and these marks are not. To make them so, give -points %[1]s.", c.roster.Format(top)))
	}
	absent := slices.DeleteFunc(slices.Clone(c.learners), func(l *learner) bool { return l.from != nil || l.problem != "" })
	if all := len(c.roster.Rows); 2*len(absent) > all {
		warn(fmt.Sprintf("%d of the %d learners count as having handed in nothing. If you gave only a late hand-in, grade the whole download again.", len(absent), all))
	}
	var idle []string
	for i, it := range c.items {
		if !slices.ContainsFunc(c.learners, func(l *learner) bool {
			return l.cells[i].Outcome != notStarted && l.cells[i].Outcome != notChecked
		}) {
			idle = append(idle, it.ID)
		}
	}
	if idle != nil {
		warn("every mark counts " + plain.List(idle) + ", which nobody has started. Give -only the IDs that you set.")
	}
	return warnings
}
