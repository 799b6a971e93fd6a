package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
)

// mostFailed is how many items the report names as the hardest.
const mostFailed = 5

const legend = `L is the lesson, and the digits are its exercises.
+ passed   x failed   ~ unfinished   - untouched   . not started   ? not checked`

// mark returns the character that stands for a cell in the table.
func mark(cell *check.Verdict) string {
	marks := map[check.Outcome]string{check.Passed: "+", check.Unfinished: "~", untouched: "-", notStarted: ".", notChecked: "?"}
	return cmp.Or(marks[cell.Outcome], "x")
}

// cell returns the learner's verdict on item i.
func (l *learner) cell(i int) *check.Verdict {
	if l.problem != "" {
		return &check.Verdict{Outcome: notChecked}
	}
	return l.cells[i]
}

func (l *learner) passed() int {
	n := 0
	for _, cell := range l.cells {
		if cell.Outcome == check.Passed {
			n++
		}
	}
	return n
}

// notes returns the reason for each of the learner's question marks.
func (c *Class) notes(l *learner) []string {
	if l.problem != "" {
		return []string{l.problem}
	}
	var notes []string
	for i, cell := range l.cells {
		if cell.Outcome == notChecked {
			notes = append(notes, c.items[i].ID+": "+cell.Summary)
		}
	}
	return notes
}

// String returns the report for the teacher.
func (c *Class) String() string {
	parts := []string{c.table(), legend}
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			parts = append(parts, title+"\n  "+strings.Join(lines, "\n  "))
		}
	}
	section("Most often failed", c.failures())
	for i, it := range c.items {
		section("Ranking for "+it.ID+" "+it.Title, c.ranking(i))
	}
	var notes []string
	for _, l := range c.learners {
		for _, note := range c.notes(l) {
			notes = append(notes, l.name+": "+note)
		}
	}
	section("Not checked", notes)
	return strings.Join(parts, "\n\n")
}

// table has a character for each item, in a group for each lesson. Names come
// last, where neither their length nor wide letters can move a column.
func (c *Class) table() string {
	rows := make([]string, 2+len(c.learners))
	group := ""
	for i, it := range c.items {
		lesson, number, _ := strings.Cut(it.ID, ".")
		if lesson != group {
			group = lesson
			for r := range rows {
				if i > 0 {
					rows[r] += " "
				}
			}
			rows[0] = fmt.Sprintf("%-*s%s", len(rows[1]), rows[0], lesson)
		}
		if it.Kind == course.Lesson {
			number = "L"
		}
		rows[1] += number[len(number)-1:]
		for r, l := range c.learners {
			rows[2+r] += mark(l.cell(i))
		}
	}
	rows[1] += " Passed"
	for r, l := range c.learners {
		rows[2+r] += fmt.Sprintf(" %2d %s", l.passed(), l.name)
	}
	return strings.Join(rows, "\n")
}

// failures names the items that most learners tried and did not pass, each
// with its commonest failure and who has it.
func (c *Class) failures() []string {
	type tally struct {
		failed int
		lines  []string
	}
	var tallies []tally
	for i, it := range c.items {
		tried, failed, commonest := 0, 0, ""
		names := map[string][]string{} // by failure
		for _, l := range c.learners {
			switch cell := l.cell(i); cell.Outcome {
			case notStarted, untouched, notChecked:
			case check.Passed:
				tried++
			default:
				tried, failed = tried+1, failed+1
				names[cell.Summary] = append(names[cell.Summary], l.name)
				if len(names[cell.Summary]) > len(names[commonest]) {
					commonest = cell.Summary
				}
			}
		}
		if failed > 0 {
			tallies = append(tallies, tally{failed, []string{
				fmt.Sprintf("%s (%d of the %d who tried)", it, failed, tried),
				"    " + commonest,
				"    " + strings.Join(names[commonest], ", "),
			}})
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.failed - a.failed })
	var lines []string
	for _, t := range tallies[:min(len(tallies), mostFailed)] {
		lines = append(lines, t.lines...)
	}
	return lines
}

// ranking lists those who have a figure for item i, highest first. Equal
// figures share a place.
func (c *Class) ranking(i int) []string {
	score := func(l *learner) float64 {
		n, _ := strconv.ParseFloat(figure(l.cell(i)), 64) // what is no number comes last
		return n
	}
	ranked := slices.DeleteFunc(slices.Clone(c.learners), func(l *learner) bool { return l.cell(i).Figure == "" })
	slices.SortStableFunc(ranked, func(a, b *learner) int { return cmp.Compare(score(b), score(a)) })
	var lines []string
	place := 0
	for n, l := range ranked {
		if n == 0 || score(l) != score(ranked[n-1]) {
			place = n + 1
		}
		lines = append(lines, fmt.Sprintf("%2d. %s  %s", place, l.cell(i).Figure, l.name))
	}
	return lines
}

// figure returns the number at the start of a cell's figure.
func figure(cell *check.Verdict) string {
	number, _, _ := strings.Cut(cell.Figure, " ")
	return number
}
