package grade

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/grade/roster"
)

// A Marking says how passes become marks.
type Marking struct {
	Points  float64  // the mark for passing everything
	Missing *float64 // the mark for handing in nothing, if there is one
	Replace bool     // also change the marks and comments that are there
}

// Filled returns the roster with its column filled in, and lines that tell the
// teacher of every row that did not get a plain new mark.
func (c *Class) Filled(m Marking) (data []byte, lines []string) {
	changes := map[*roster.Row]roster.Change{}
	var said remarks
	withheld := ""
	if m.Missing != nil {
		withheld = c.signOfPart()
	}
	if withheld != "" {
		m.Missing = nil
	}
	for _, l := range c.learners {
		change, remarks := c.changeFor(l, m)
		if change != (roster.Change{}) {
			changes[l.row] = change
		}
		for _, text := range remarks {
			said.add(l.name, text)
		}
	}
	summary := fmt.Sprintf("The marks are out of %s. %d of the %d rows have changed", c.roster.Format(m.Points), len(changes), len(c.roster.Rows))
	if c.roster.IsUpload() {
		summary += ", and it has no others"
	}
	lines = []string{summary + "."}
	for _, r := range said.all {
		lines = append(lines, strings.Join(r.about, "; ")+": "+r.text)
	}
	if withheld != "" {
		lines = append(lines, "-missing gave no mark: "+withheld+". It needs the whole class's download or folder.")
	} else if m.Missing == nil && slices.ContainsFunc(c.learners, (*learner).absent) {
		lines = append(lines, "-missing gives a mark to those with no hand-in.")
	}
	if idle := c.idle(); idle != nil {
		lines = append(lines, "Each mark counts "+plain.List(idle)+", which nobody has started.")
	}
	return c.roster.Fill(changes), lines
}

// changeFor returns what to write in a learner's row, and what to tell the teacher.
func (c *Class) changeFor(l *learner, m Marking) (change roster.Change, remarks []string) {
	if l.row == nil {
		return change, []string{"has no row, so no mark is in the file"}
	}
	old, isWord := c.roster.Mark(l.row)
	if l.absent() {
		return c.changeForAbsent(l, m, old)
	}
	passes, known := l.total()
	if !known {
		return change, []string{"left alone, as the total is not certain"}
	}

	mark := c.roster.Format(m.Points * float64(passes) / float64(len(c.items)))
	switch {
	case old == "":
		change.Mark = mark
	case isWord:
		return change, []string{fmt.Sprintf("left as %s; the mark would be %s", old, mark)}
	case roster.Number(old) == roster.Number(mark):
	case !m.Replace:
		return change, []string{fmt.Sprintf("left as %s; -replace would make it %s", old, mark)}
	default:
		change.Mark = mark
		remarks = append(remarks, fmt.Sprintf("changed from %s to %s", old, mark))
	}

	oldComment, hasComments := c.roster.Comment(l.row)
	switch comment := roster.AsComment(c.letter(l)); {
	case !hasComments || oldComment == comment:
	case oldComment == "":
		change.Comment = comment
	case m.Replace:
		change.Comment = comment
		remarks = append(remarks, "the comment was replaced")
	default:
		remarks = append(remarks, "the comment that was there stays; -replace would change it")
	}
	return change, remarks
}

// changeForAbsent is changeFor for a learner with no hand-in. A mark that is
// there always stays, since it shows that they handed in at another time.
func (c *Class) changeForAbsent(l *learner, m Marking, old string) (roster.Change, []string) {
	switch {
	case old != "":
		return roster.Change{}, []string{"no hand-in, so the mark that is there stays"}
	case c.roster.Submitted(l.row):
		return roster.Change{}, []string{"no mark, as the worksheet tells of a hand-in that is not among these"}
	case m.Missing == nil:
		return roster.Change{}, []string{"no hand-in, so no mark"}
	}
	mark := c.roster.Format(*m.Missing)
	return roster.Change{Mark: mark}, []string{"no hand-in, so the mark is " + mark}
}

// signOfPart returns why the hand-ins seem to be only a part of the class's, such
// as the late ones, or "". Someone with no mark yet may then have handed in with
// the rest, or be the partner of someone who did.
func (c *Class) signOfPart() string {
	here, absent, marked, oneByOne := 0, 0, 0, true
	for _, l := range c.learners {
		if !l.absent() {
			here++
			oneByOne = oneByOne && !slices.ContainsFunc(l.handIns, func(h *download.HandIn) bool { return len(h.Trail) > 1 || h.Seat != "" })
			continue
		}
		absent++
		old, _ := c.roster.Mark(l.row)
		if old == "" && c.roster.Submitted(l.row) {
			return "a hand-in that the worksheet tells of is not among these, and it may be a pair's"
		}
		if roster.Number(old) > 0 {
			marked++
		}
	}
	switch {
	case marked > here:
		return "most marks in the roster are for work that is not among these hand-ins"
	case oneByOne && absent >= here:
		return "you named only some learners' own files"
	}
	return ""
}

// idle returns the IDs that nobody has started.
func (c *Class) idle() (ids []string) {
	for i, it := range c.items {
		started := func(l *learner) bool { return l.hasWork() && l.cells[i].Outcome != notStarted }
		if !slices.ContainsFunc(c.learners, started) {
			ids = append(ids, it.ID)
		}
	}
	return ids
}
