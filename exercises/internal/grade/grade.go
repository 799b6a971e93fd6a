// Package grade checks the work of a whole class, as docs/grading.md describes.
// Package download finds the hand-ins, roster says whose each is, and sandbox
// runs their code. A hand-in's tries become a learner's cells, and those the
// report, the CSV file, the feedback and the marks.
package grade

import (
	"context"
	"slices"
	"strconv"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/roster"
)

// A cell has one of the outcomes of a check, or one of these.
const (
	notStarted check.Outcome = "not started"
	untouched  check.Outcome = "untouched"   // still as "start" made it
	notChecked check.Outcome = "not checked" // the summary says why
)

// A Request is what to grade.
type Request struct {
	Paths  []string       // folders, files, downloads or patterns
	Except []string       // the teacher's own files, which a pattern may also match
	Only   []string       // the IDs to grade; all, if there are none
	Roster *roster.Roster // may be nil

	Memory   string                // the folder in which verdicts are remembered, if there is one
	Progress func(done, total int) // is called before the first check, and after each
}

// A Class is what every learner did with every item.
type Class struct {
	items    []*course.Item
	learners []*learner
	roster   *roster.Roster
	nobodys  []*download.HandIn // documents that could be anyone's

	likenesses []likeness
}

// A learner is a row of the table.
type learner struct {
	name    string
	row     *roster.Row // nil for a hand-in with no certain owner
	handIns []*download.HandIn
	seats   []string // their folders in classes, with or without work

	cells    []try              // the best try at each item
	problems []download.Problem // with work that could not be graded, and may be better than the cells
	disputed bool               // it is not certain that the work is theirs
	notes    []string           // on what was handed in
	private  []string           // notes that are for the teacher alone
}

// Run grades a class, using every core. A fault in a hand-in is a part of the
// result, and never an error.
func Run(ctx context.Context, c *course.Course, req Request) (*Class, error) {
	all, err := c.Items()
	if err != nil {
		return nil, err
	}
	class := &Class{roster: req.Roster}
	for _, it := range all {
		if len(req.Only) == 0 || slices.Contains(req.Only, it.ID) {
			class.items = append(class.items, it)
		}
	}
	search := download.Search{Paths: req.Paths, Except: req.Except, Items: all}
	if len(class.items) == 1 {
		search.Only = class.items[0]
	}
	handIns, err := download.Find(search)
	if err != nil {
		return nil, err
	}

	var checks checks
	tries := map[*download.HandIn][]try{}
	for _, h := range handIns {
		if tries[h], err = triesOf(h, class.items, &checks); err != nil {
			return nil, err
		}
	}
	if err := checks.run(ctx, c, req); err != nil {
		return nil, err
	}
	class.conclude(handIns, tries)
	return class, nil
}

// conclude fills in the class, once every try has its verdict.
func (c *Class) conclude(handIns []*download.HandIn, tries map[*download.HandIn][]try) {
	c.enrol(handIns)
	for _, l := range c.learners {
		l.choose(c.items, tries)
	}
	c.noteCopies()
}

// Empty reports whether no hand-in could be graded.
func (c *Class) Empty() bool { return !slices.ContainsFunc(c.learners, (*learner).hasWork) }

// hasWork reports whether any of the learner's hand-ins could be opened.
func (l *learner) hasWork() bool {
	return slices.ContainsFunc(l.handIns, func(h *download.HandIn) bool { return h.Problem.Fact == "" })
}

// absent reports whether it is certain that none of the hand-ins is the learner's.
func (l *learner) absent() bool { return len(l.handIns) == 0 && len(l.problems) == 0 }

// total returns the number of passes, and whether that is certain. Someone who
// handed in nothing has no total.
func (l *learner) total() (n int, known bool) {
	known = !l.absent() && !l.disputed
	for _, cell := range l.cells {
		if cell.Outcome == check.Passed {
			n++
		}
		known = known && cell.Outcome != notChecked
	}
	return n, known && (len(l.problems) == 0 || n == len(l.cells))
}

// totalOr returns the number of passes as text, or unknown.
func (l *learner) totalOr(unknown string) string {
	if n, known := l.total(); known {
		return strconv.Itoa(n)
	}
	return unknown
}
