package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/plain"
)

const (
	// buildLimit is added to the tests' own time limit, for code that keeps the
	// compiler busy. It allows for a first build on a slow computer.
	buildLimit = 5 * time.Minute
	maxTries   = 20 // folders for one item in one hand-in
)

// A try is one folder of a learner's for one item. Most items have one, or none.
type try struct {
	where    string
	verdict  *check.Verdict // nil if it was replaced; it is ready once grader.running is done
	carried  bool           // the code is that of the lesson before
	code     string         // its fingerprint
	likeness likeness
}

// A grader reads one folder at a time, and waits for a free core before it
// reads the next. So its memory does not grow with the class's code.
type grader struct {
	checker   check.Checker
	catalogue *download.Catalogue
	cores     chan struct{} // holds a token for each check that is running
	running   sync.WaitGroup
	seen      map[string]*check.Verdict // by ID and fingerprint: equal code is checked once
}

// grade gives l its tries.
func (g *grader) grade(ctx context.Context, l *learner) error {
	if l.from.Late {
		l.notes = append(l.notes, "late, says "+string(l.from.System))
	}
	work, err := l.from.Open(g.catalogue)
	if err != nil {
		l.problem = plain.Line(err.Error())
		return nil
	}
	defer work.Close()
	l.notes, l.names, l.unread = append(l.notes, work.Notes...), work.Names, work.Unread

	for _, it := range g.catalogue.Asked {
		if ctx.Err() != nil {
			break
		}
		tries, err := g.tries(ctx, work, it)
		if err != nil {
			return err
		}
		l.tries = append(l.tries, tries)
	}
	if len(slices.Concat(l.tries...)) == 0 && len(work.Folders) > 0 {
		var ids []string
		for _, f := range work.Folders {
			ids = append(ids, f.Item.ID)
		}
		l.notes = append(l.notes, "it holds none of what was asked for, only "+plain.List(slices.Compact(ids)))
	}
	return nil
}

// tries starts a check of each different folder for an item, unless a later one replaces it.
func (g *grader) tries(ctx context.Context, work *download.Work, it *course.Item) ([]*try, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	folders := slices.DeleteFunc(slices.Clone(work.Folders), func(f *download.Folder) bool { return f.Item != it })
	if len(folders) > maxTries {
		return []*try{{verdict: unchecked(fmt.Errorf("there are over %d folders for it", maxTries))}}, nil
	}
	var tries []*try
	var touched []*download.Folder
	code := map[*download.Folder]source.Files{}
	for _, f := range folders {
		files, err := f.Read()
		switch {
		case err != nil:
			tries = append(tries, &try{where: f.String(), verdict: unchecked(err)})
		case check.Untouched(it, files):
			tries = append(tries, &try{where: f.String(), verdict: &check.Verdict{Outcome: untouched}})
		default:
			touched, code[f] = append(touched, f), files
		}
	}
	for _, f := range touched {
		own := check.Own(content, code[f])
		t := &try{where: f.String(), code: own.Fingerprint(), likeness: likenessOf(it, content, own)}
		if !slices.ContainsFunc(touched, func(other *download.Folder) bool { return other.Replaces(f) }) {
			w := check.Work{Files: code[f], Folder: it.Folder, Before: lessonBefore(work, f)}
			t.carried = w.Before != nil && check.SameCode(w.Files, w.Before)
			t.verdict = g.check(ctx, it, content.Limit, w)
		}
		tries = append(tries, t)
	}
	return tries, nil
}

// lessonBefore returns the learner's code in the lesson before f's, if f is a lesson.
func lessonBefore(work *download.Work, f *download.Folder) source.Files {
	for _, other := range work.Folders {
		if f.Item.Kind == course.Lesson && other.Item.Kind == course.Lesson && other.Item.Step == f.Item.Step-1 && other.Home == f.Home {
			files, _ := other.Read() // its own cell says why not
			return files
		}
	}
	return nil
}

// check returns a verdict, which is ready once g.running is done.
func (g *grader) check(ctx context.Context, it *course.Item, limit time.Duration, w check.Work) *check.Verdict {
	key := it.ID + " " + w.Files.Fingerprint() + w.Before.Fingerprint()
	if cell, ok := g.seen[key]; ok {
		return cell
	}
	cell := new(check.Verdict)
	g.seen[key] = cell
	g.cores <- struct{}{}
	g.running.Add(1)
	go func() {
		defer func() { <-g.cores; g.running.Done() }()
		ctx, cancel := context.WithTimeoutCause(ctx, buildLimit+limit, errors.New("it took too long to compile"))
		defer cancel()
		v, err := g.checker.Check(ctx, it, w)
		if err != nil {
			v = *unchecked(err)
		}
		*cell = check.Verdict{Outcome: v.Outcome, Summary: plain.Line(v.Summary), Detail: strings.Clone(v.Detail), Figure: plain.Line(v.Figure)}
	}()
	return cell
}

func unchecked(err error) *check.Verdict {
	return &check.Verdict{Outcome: notChecked, Summary: plain.Line(archive.Plain(err).Error())}
}

// rank puts tries in order, from the worst. One that could not be checked may
// be better than any but a pass.
func (t *try) rank() int {
	if t.verdict == nil {
		return -1
	}
	order := []check.Outcome{untouched, check.Broken, check.Runaway, check.Crashed, check.Skipped, check.Unfinished, check.Failed, notChecked, check.Passed}
	return slices.Index(order, t.verdict.Outcome)
}

// choose gives l its cells, and keeps only the best try at each item.
func (l *learner) choose(items []*course.Item) {
	var choices []remark // one serves all the items of a workspace
	for i, tries := range l.tries {
		if len(tries) == 0 {
			l.cells = append(l.cells, &check.Verdict{Outcome: notStarted})
			continue
		}
		for _, t := range tries {
			if t.carried && t.verdict.Outcome != check.Passed && t.verdict.Outcome != notChecked {
				t.verdict = &check.Verdict{Outcome: untouched}
			}
		}
		best := slices.MaxFunc(tries, func(a, b *try) int {
			if a.rank() != b.rank() || a.verdict == nil {
				return a.rank() - b.rank()
			}
			return cmp.Compare(score(a.verdict), score(b.verdict))
		})
		if best.verdict == nil { // their versions and their times disagree
			best.verdict = unchecked(errors.New("it is not clear which copy is the newest"))
		}
		l.cells, l.tries[i] = append(l.cells, best.verdict), []*try{best}
		for _, t := range tries {
			if t == best || t.code != "" && t.code == best.code || t.rank() == 0 {
				continue
			}
			why := "is older"
			if t.verdict != nil && t.verdict.Outcome == notChecked {
				why = "could not be checked"
			} else if t.verdict != nil {
				why = "did no better"
			}
			choices = addTo(choices, items[i].ID, fmt.Sprintf("graded %s; %s %s", best.where, t.where, why))
		}
	}
	l.notes = append(l.notes, texts(choices)...)
}
