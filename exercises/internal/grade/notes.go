package grade

import (
	"fmt"
	"slices"

	"example.com/blockfall/exercises/internal/grade/plain"
)

// remarks are things to say, each once, with the items for which it holds.
type remarks []remark

type remark struct{ ids, text string }

// add says text of one more item.
func (r *remarks) add(id, text string) {
	if i := slices.IndexFunc(*r, func(old remark) bool { return old.text == text }); i >= 0 {
		(*r)[i].ids += ", " + id
	} else {
		*r = append(*r, remark{id, text})
	}
}

func (r remarks) lines() (lines []string) {
	for _, each := range r {
		lines = append(lines, each.ids+": "+each.text)
	}
	return lines
}

// reasons returns the reason for each of the learner's question marks.
func (c *Class) reasons(l *learner) []string {
	if l.problem != "" {
		return []string{l.problem}
	}
	var reasons remarks
	for i, cell := range l.cells {
		if cell.Outcome == notChecked {
			reasons.add(c.items[i].ID, cell.Summary)
		}
	}
	return reasons.lines()
}

// allNotes returns the notes as the teacher sees them.
func (l *learner) allNotes() []string { return tidy(slices.Concat(l.private, l.notes)) }

// tidy makes notes safe to print, different, and few enough to read.
func tidy(notes []string) []string {
	const mostNotes = 40
	var lines []string
	for i, note := range notes {
		if len(lines) == mostNotes {
			return append(lines, fmt.Sprintf("and %d more notes", len(notes)-i))
		}
		if line := plain.Line(note); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
