package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
)

const groupsInTable = 7 // which leaves 20 columns for a name

const legend = `Under a lesson's number, L is the lesson, and the digits are its exercises.
+ passed   x failed   ! does not compile   ~ unfinished
- untouched   . not started   ? not checked`

// signs stand for the outcomes in the table. Any other is an x.
var signs = map[check.Outcome]string{check.Passed: "+", check.Broken: "!", check.Unfinished: "~", untouched: "-", notStarted: ".", notChecked: "?"}

// groups returns the part of each row that belongs to each lesson: two
// headings, and then a sign for each item for each learner.
func (c *Class) groups() (groups [][]string) {
	var group []string
	for i, it := range c.items {
		number, _, _ := strings.Cut(it.ID, ".")
		if i == 0 || number != group[0] || it.Step != c.items[i-1].Step {
			group = make([]string, 2+len(c.learners))
			group[0], groups = number, append(groups, group)
		}
		if it.Kind == course.Lesson {
			group[1] += "L"
		} else {
			group[1] += it.ID[len(it.ID)-1:]
		}
		for r, l := range c.learners {
			group[2+r] += cmp.Or(signs[l.cells[i].Outcome], "x")
		}
	}
	return groups
}

// tables sets the groups side by side. The first table has the totals, and a
// later one is left out if it shows no work. Names come last, where neither
// their length nor wide letters can move a column.
func (c *Class) tables() (tables []string) {
	for groups := range slices.Chunk(c.groups(), groupsInTable) {
		rows := make([]string, 2+len(c.learners))
		for _, group := range groups {
			for r := range rows {
				rows[r] += fmt.Sprintf("%-*s ", max(len(group[0]), len(group[1])), group[r])
			}
		}
		if tables == nil {
			rows[1] += "Passed"
		} else if strings.Trim(strings.Join(rows[2:], ""), ".? ") == "" {
			continue
		}
		for r, l := range c.learners {
			if tables == nil && l.absent() {
				rows[2+r] += "   "
			} else if tables == nil {
				rows[2+r] += fmt.Sprintf("%2s ", l.totalOr("?"))
			}
			rows[2+r] += l.name
		}
		rows[0], rows[1] = strings.TrimSpace(rows[0]), strings.TrimSpace(rows[1])
		tables = append(tables, strings.Join(rows, "\n"))
	}
	return tables
}
