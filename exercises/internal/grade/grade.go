// Package grade checks the work of a whole class, as docs/grading.md describes.
package grade

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"strconv"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/workspace"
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
}

// A Class is what every learner did with every item.
type Class struct {
	items    []*course.Item
	learners []*learner
	roster   *roster.Roster
}

// A learner is a row of the table.
type learner struct {
	name    string
	problem string   // why nothing could be checked, if that is so
	cells   []try    // the best try at each item
	notes   []string // on what was handed in
	private []string // notes that are for the teacher alone
	unread  bool     // a part of the hand-in, which may be better, was not graded

	from  *download.Learner // nil for someone who handed in nothing
	tries map[*course.Item][]try
	row   *roster.Row
}

// Run grades a class, using every core, and calls progress before each learner.
// A fault in a hand-in is a part of the result, and never an error.
func Run(ctx context.Context, c *course.Course, req Request, progress func(n, total int, name string)) (*Class, error) {
	handedIn, err := download.Find(req.Paths, req.Except)
	if err != nil {
		return nil, err
	}
	defer handedIn.Close()
	all, err := c.Items()
	if err != nil {
		return nil, err
	}
	class := &Class{roster: req.Roster, items: slices.DeleteFunc(slices.Clone(all), func(it *course.Item) bool {
		return len(req.Only) > 0 && !slices.Contains(req.Only, it.ID)
	})}
	module, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(module)
	if err := (workspace.Workspace{Dir: module}).Prepare(ctx); err != nil {
		return nil, err
	}

	g := &grader{
		checker:   check.Checker{Toolchain: toolchain.Local{Module: module, Temporary: true}},
		catalogue: &download.Catalogue{Items: all, Asked: class.items},
		cores:     make(chan struct{}, runtime.GOMAXPROCS(0)),
		seen:      map[string]*check.Verdict{},
	}
	for i, from := range handedIn.Learners {
		l := &learner{name: from.Name, from: from}
		class.learners = append(class.learners, l)
		progress(i+1, len(handedIn.Learners), l.name)
		if err = g.grade(ctx, l); err != nil || ctx.Err() != nil {
			break
		}
	}
	g.running.Wait()
	if err = errors.Join(err, context.Cause(ctx)); err != nil {
		return nil, err
	}
	class.enrol()
	for _, l := range class.learners {
		l.choose(class.items)
	}
	return class, nil
}

// Empty reports whether no hand-in could be graded.
func (c *Class) Empty() bool {
	return !slices.ContainsFunc(c.learners, func(l *learner) bool { return l.from != nil && l.problem == "" })
}

// total returns the number of passes, and whether everything could be checked.
func (l *learner) total() (n int, known bool) {
	known = true
	for _, cell := range l.cells {
		if cell.Outcome == check.Passed {
			n++
		}
		known = known && cell.Outcome != notChecked
	}
	return n, known && (!l.unread || n == len(l.cells))
}

// totalOr returns the number of passes as text, or unknown.
func (l *learner) totalOr(unknown string) string {
	if n, known := l.total(); known {
		return strconv.Itoa(n)
	}
	return unknown
}
