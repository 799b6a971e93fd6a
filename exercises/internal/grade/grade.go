// Package grade checks the work of a whole class, as docs/grading.md describes.
package grade

import (
	"archive/zip"
	"compress/flate"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"sync"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

// A cell has one of the outcomes of a check, or one of these.
const (
	notStarted check.Outcome = "not started"
	untouched  check.Outcome = "untouched"   // still as "start" made it
	notChecked check.Outcome = "not checked" // the summary says why
)

// buildLimit is added to the tests' own time limit, for code that keeps the
// compiler busy. It allows for a first build on a slow computer.
const buildLimit = 5 * time.Minute

// A Class is what every learner did with every item.
type Class struct {
	items    []*course.Item
	learners []*learner
}

// A learner is one submission, and a row of the table.
type learner struct {
	name, path string
	problem    string           // why the submission was refused, if it was
	cells      []*check.Verdict // one for each item, unless it was refused
}

// Progress says that learner N of Total is being checked, and at which item.
type Progress struct {
	N, Total int
	Name, ID string
}

// Run grades the folders and zip files at paths, using every core. A fault in
// a submission is a part of the result, and never an error.
func Run(ctx context.Context, c *course.Course, paths []string, report func(Progress)) (*Class, error) {
	learners, err := enroll(paths)
	if err != nil {
		return nil, err
	}
	items, err := c.Items()
	if err != nil {
		return nil, err
	}
	module, err := toolchain.TempDir()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(module)
	if err := (workspace.Workspace{Dir: module}).Prepare(ctx); err != nil {
		return nil, err
	}

	g := &grader{
		checker: check.Checker{Toolchain: toolchain.Local{Module: module, Temporary: true}},
		items:   items,
		cores:   make(chan struct{}, runtime.GOMAXPROCS(0)),
		seen:    map[string]*check.Verdict{},
	}
	for i, l := range learners {
		err = g.grade(ctx, l, func(id string) { report(Progress{i + 1, len(learners), l.name, id}) })
		if err != nil {
			break
		}
	}
	g.running.Wait()
	if err = errors.Join(err, context.Cause(ctx)); err != nil {
		return nil, err
	}
	return &Class{items, learners}, nil
}

// Empty reports whether every submission was refused.
func (c *Class) Empty() bool {
	for _, l := range c.learners {
		if l.problem == "" {
			return false
		}
	}
	return true
}

// A grader reads one folder at a time, and waits for a free core before it
// reads the next. So its memory does not grow with the class's code.
type grader struct {
	checker check.Checker
	items   []*course.Item
	cores   chan struct{} // holds a token for each check that is running
	running sync.WaitGroup
	seen    map[string]*check.Verdict // by ID and fingerprint: equal code is checked once

	lastLesson source.Files // the present learner's code in the lesson before
}

// grade gives l its cells. The last few are filled in after it returns.
func (g *grader) grade(ctx context.Context, l *learner, report func(id string)) error {
	report(g.items[0].ID)
	work, err := open(l.path, g.items)
	if err != nil {
		l.problem = oneLine(err.Error())
		return nil
	}
	defer work.Close()
	g.lastLesson = nil
	for _, it := range g.items {
		if ctx.Err() != nil {
			break
		}
		report(it.ID)
		cell, err := g.cell(ctx, work, it)
		if err != nil {
			return err
		}
		l.cells = append(l.cells, cell)
	}
	return nil
}

// cell returns the verdict on one item, which is ready once g.running is done.
func (g *grader) cell(ctx context.Context, work submission, it *course.Item) (*check.Verdict, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	files, err := work.read(it.Folder)
	if errors.Is(err, errNoFolder) {
		return &check.Verdict{Outcome: notStarted}, nil
	}
	if err != nil {
		return unchecked(err), nil
	}
	own := check.Own(content, files)
	carried := false
	if it.Kind == course.Lesson { // "start" brings the learner's code along
		carried, g.lastLesson = maps.Equal(own, g.lastLesson), own
	}
	if carried || maps.Equal(own, check.Own(content, content.Starter)) {
		return &check.Verdict{Outcome: untouched}, nil
	}
	key := it.ID + " " + own.Fingerprint()
	if cell, ok := g.seen[key]; ok {
		return cell, nil
	}

	cell := new(check.Verdict)
	g.seen[key] = cell
	g.cores <- struct{}{}
	g.running.Add(1)
	go func() {
		defer func() { <-g.cores; g.running.Done() }()
		ctx, cancel := context.WithTimeoutCause(ctx, buildLimit+content.Limit, errors.New("it took too long to compile"))
		defer cancel()
		v, err := g.checker.Check(ctx, it, check.Work{Files: own, Folder: it.Folder})
		if err != nil {
			v = *unchecked(err)
		}
		*cell = check.Verdict{Outcome: v.Outcome, Summary: oneLine(v.Summary), Figure: oneLine(v.Figure)}
	}()
	return cell, nil
}

func unchecked(err error) *check.Verdict {
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.As(err, new(flate.CorruptInputError)) {
		err = errors.New("the zip file is damaged")
	}
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		err = fmt.Errorf("%s: %w", pathErr.Path, pathErr.Err) // without the name of a system call
	}
	return &check.Verdict{Outcome: notChecked, Summary: oneLine(err.Error())}
}
