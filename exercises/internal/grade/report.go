package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/layout"
)

const mostFailed = 5 // how many items the report names as the hardest

// String returns the report for the teacher.
func (c *Class) String() string {
	key := legend
	if !slices.ContainsFunc(c.items, func(it *course.Item) bool { return it.Kind == course.Lesson }) {
		key = strings.Replace(key, "L is the lesson, and ", "", 1)
	}
	parts := append(c.tables(), key)
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			parts = append(parts, title+"\n"+strings.Join(lines, "\n"))
		}
	}
	each := func(about func(*learner) []string) (lines []string) {
		for _, l := range c.learners {
			for _, text := range about(l) {
				lines = append(lines, layout.Fill("  ", "      ", l.name+": "+text))
			}
		}
		return lines
	}
	section("Most often failed", c.failures())
	section("Stuck on a compile error", c.compileErrors())
	for i, it := range c.items {
		section("Ranking for "+it.ID+" "+it.Title, c.ranking(i))
	}
	section("Not checked", append(each(c.reasons), c.ownerless()...))
	section("Notes", each((*learner).allNotes))
	section("Work that is the same, comments apart", c.alike())
	return strings.Join(parts, "\n\n")
}

// ownerless lists the documents that are in nobody's row.
func (c *Class) ownerless() (lines []string) {
	for _, h := range c.nobodys {
		lines = append(lines, layout.Fill("  ", "      ", h.Path+": "+h.Problem.String()))
	}
	return lines
}

// alike lists the likenesses.
func (c *Class) alike() (lines []string) {
	for _, k := range c.likenesses {
		var names []string
		for _, l := range k.learners {
			names = append(names, l.name)
		}
		lines = append(lines, layout.Fill("  ", "      ", k.describe(": ", strings.Join(names, "; "))))
	}
	return lines
}

// compileErrors shows the first error of each learner who is stuck on one.
func (c *Class) compileErrors() []string {
	var lines []string
	for _, l := range c.learners {
		for i, cell := range l.cells {
			if cell.Outcome == check.Broken {
				text := cell.Summary
				if len(cell.Problems) > 0 {
					text = cell.Problems[0].Message
				}
				lines = append(lines, "  "+l.name+", in "+c.items[i].ID, layout.Fill("      ", "      ", plain.Line(text)))
			}
		}
	}
	return lines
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
			switch cell := l.cells[i]; cell.Outcome {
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
				fmt.Sprintf("  %s (%d of the %d who tried)", it, failed, tried),
				layout.Fill("      ", "      ", commonest),
				layout.Fill("      ", "      ", strings.Join(names[commonest], "; ")),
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
	ranked := slices.DeleteFunc(slices.Clone(c.learners), func(l *learner) bool { return l.cells[i].Figure == "" })
	slices.SortStableFunc(ranked, func(a, b *learner) int { return cmp.Compare(b.cells[i].score(), a.cells[i].score()) })
	var lines []string
	place := 0
	for n, l := range ranked {
		if n == 0 || l.cells[i].score() != ranked[n-1].cells[i].score() {
			place = n + 1
		}
		lines = append(lines, fmt.Sprintf("%4d. %s  %s", place, l.cells[i].Figure, l.name))
	}
	return lines
}

// figure returns the number at the start of the verdict's figure.
func (t try) figure() string {
	number, _, _ := strings.Cut(t.Figure, " ")
	return number
}

func (t try) score() float64 { return roster.Number(t.figure()) }
