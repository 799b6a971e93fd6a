package grade

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
)

const tableWidth = 55 // eight lessons, which leaves 20 columns for a name

const legend = `L is the lesson, and the digits are its exercises.
+ passed   x failed   ! does not compile   ~ unfinished
- untouched   . not started   ? not checked`

// mark returns the character that stands for a cell in the table.
func mark(cell *check.Verdict) string {
	marks := map[check.Outcome]string{check.Passed: "+", check.Broken: "!", check.Unfinished: "~", untouched: "-", notStarted: ".", notChecked: "?"}
	return cmp.Or(marks[cell.Outcome], "x")
}

// tables has a character for each item, in a group for each lesson. Groups that
// do not fit go in another table, which is left out if nobody has started them.
// Names come last, where neither their length nor wide letters can move a column.
func (c *Class) tables() []string {
	var tables []string
	rows, started := make([]string, 2+len(c.learners)), false
	finish := func() {
		for r, l := range c.learners {
			if passes, known := l.total(); tables == nil && known {
				rows[2+r] += fmt.Sprintf(" %2d", passes)
			} else if tables == nil {
				rows[2+r] += "  ?"
			}
			rows[2+r] += " " + l.name
		}
		if tables == nil {
			rows[1] += " Passed"
		}
		if rows[0] = strings.TrimRight(rows[0], " "); tables == nil || started {
			tables = append(tables, strings.Join(rows, "\n"))
		}
		rows, started = make([]string, len(rows)), false
	}
	chapter := func(it *course.Item) string { number, _, _ := strings.Cut(it.ID, "."); return number }
	for i := 0; i < len(c.items); {
		first, group := c.items[i], make([]string, len(rows))
		group[0] = chapter(first)
		begun := false
		for ; i < len(c.items) && c.items[i].Step == first.Step && chapter(c.items[i]) == group[0]; i++ {
			if id := c.items[i].ID; c.items[i].Kind == course.Lesson {
				group[1] += "L"
			} else {
				group[1] += id[len(id)-1:]
			}
			for r, l := range c.learners {
				group[2+r] += mark(l.cell(i))
				begun = begun || l.problem == "" && l.cell(i).Outcome != notStarted
			}
		}
		if len(rows[1])+1+len(group[1]) > tableWidth {
			finish()
		}
		for r := range rows {
			rows[r] = strings.TrimPrefix(fmt.Sprintf("%s %-*s", rows[r], max(len(group[0]), len(group[1])), group[r]), " ")
		}
		started = started || begun
	}
	finish()
	return tables
}
