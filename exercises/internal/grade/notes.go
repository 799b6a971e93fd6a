package grade

import (
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/grade/plain"
)

// remarks are things to say, each once, with the items or learners for which it holds.
type remarks struct {
	all    []*remark
	byText map[string]*remark
}

type remark struct {
	about []string
	text  string
}

// add says text about one more item or learner.
func (r *remarks) add(about, text string) {
	if r.byText == nil {
		r.byText = map[string]*remark{}
	}
	if r.byText[text] == nil {
		r.byText[text] = &remark{text: text}
		r.all = append(r.all, r.byText[text])
	}
	r.byText[text].about = append(r.byText[text].about, about)
}

func (r remarks) lines() (lines []string) {
	for _, each := range r.all {
		lines = append(lines, strings.Join(slices.Compact(each.about), ", ")+": "+each.text)
	}
	return lines
}

// reasons returns the reason for each of the learner's question marks, and what to do about it.
func (c *Class) reasons(l *learner) []string {
	var lines []string
	for _, problem := range l.problems {
		lines = append(lines, problem.String())
	}
	var cells remarks
	for i, cell := range l.cells {
		if cell.Outcome == notChecked && cell.doubt.Fact != "" {
			cells.add(c.items[i].ID, cell.doubt.String())
		}
	}
	return tidy(append(lines, cells.lines()...))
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
