package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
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
	*check.Verdict // ready once grader.running is done

	where    string
	replaced bool   // another folder is certainly later, so this one was not checked
	code     string // its fingerprint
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
	l.unread = work.Unread

	l.tries = map[*course.Item][]try{}
	var others []string
	for _, it := range g.catalogue.Items {
		folders := slices.DeleteFunc(slices.Clone(work.Folders), func(f *download.Folder) bool { return f.Item != it })
		switch {
		case len(folders) == 0 || ctx.Err() != nil:
		case !slices.Contains(g.catalogue.Asked, it):
			others = append(others, it.ID)
		case len(folders) > maxTries:
			l.tries[it] = []try{{Verdict: unchecked(fmt.Errorf("there are over %d folders for it", maxTries))}}
		default:
			content, err := it.Content()
			if err != nil {
				return err
			}
			l.tries[it] = g.tries(ctx, work, folders, content)
		}
	}
	l.notes = append(l.notes, work.Notes...)
	if len(l.tries) == 0 && others != nil {
		l.notes = append(l.notes, "it holds none of what was asked for, only "+plain.List(others))
	}
	return nil
}

// tries starts a check of each of the folders for one item, unless a later one replaces it.
func (g *grader) tries(ctx context.Context, work *download.Work, folders []*download.Folder, content *course.Content) (tries []try) {
	var touched []*download.Folder
	code := map[*download.Folder]source.Files{}
	for _, f := range folders {
		files, err := f.Read()
		if extra := leftOut(f.Item, content, files); len(extra) > 0 {
			work.Notes = append(work.Notes, fmt.Sprintf("%s: not graded: %s, as the answer belongs in %s", f.Item.ID, plain.List(extra), plain.List(content.Only)))
		}
		switch {
		case err != nil:
			tries = append(tries, try{Verdict: unchecked(err), where: f.String()})
		case check.Untouched(f.Item, check.Work{Files: files}):
			tries = append(tries, try{Verdict: &check.Verdict{Outcome: untouched}, where: f.String()})
		default:
			touched, code[f] = append(touched, f), files
		}
	}
	for _, f := range touched {
		own := check.Own(content, code[f])
		t := try{where: f.String(), code: own.Fingerprint(), likeness: likenessOf(f.Item, content, own)}
		if t.replaced = slices.ContainsFunc(touched, func(other *download.Folder) bool { return other.Replaces(f) }); t.replaced {
			t.Verdict = unchecked(errors.New("it is not clear which copy is the newest")) // shown only if every copy is replaced
		} else {
			t.Verdict = g.check(ctx, f.Item, content.Limit, check.Work{Files: code[f], Folder: f.Item.Folder, Before: lessonBefore(work, f)})
		}
		tries = append(tries, t)
	}
	return tries
}

// leftOut names the Go files that a learner added to an exercise whose check
// takes only certain files. Their answer may be in one, such as "walls_test (1).go".
func leftOut(it *course.Item, content *course.Content, files source.Files) []string {
	if it.Kind != course.Test {
		files = files.Code()
	}
	return files.In(".").Where(func(name string) bool {
		return len(content.Only) > 0 && path.Ext(name) == ".go" && content.Starter[name] == "" && content.Given[name] == ""
	}).Names()
}

// lessonBefore returns the learner's code in the lesson before f's, if f is a lesson.
func lessonBefore(work *download.Work, f *download.Folder) source.Files {
	before := f.Item.Before()
	for _, other := range work.Folders {
		if before != nil && other.Item.ID == before.ID && other.Home == f.Home {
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
		switch v, err := g.checker.Check(ctx, it, w); {
		case err != nil:
			*cell = *unchecked(err)
		case v.Outcome != check.Passed && w.Before != nil && check.SameCode(w.Files, w.Before):
			cell.Outcome = untouched // "start" brought it along from the lesson before
		default:
			*cell = check.Verdict{Outcome: v.Outcome, Summary: plain.Line(v.Summary), Detail: strings.Clone(v.Detail), Figure: plain.Line(v.Figure)}
		}
	}()
	return cell
}

func unchecked(err error) *check.Verdict {
	return &check.Verdict{Outcome: notChecked, Summary: plain.Line(archive.Plain(err).Error())}
}

// rank puts tries in order, from the worst. One that could not be checked may
// be better than any but a pass.
func (t try) rank() int {
	if t.replaced {
		return -1
	}
	order := []check.Outcome{untouched, check.Broken, check.Runaway, check.Crashed, check.Skipped, check.Unfinished, check.Failed, notChecked, check.Passed}
	return slices.Index(order, t.Outcome)
}

// choose gives l its cells, and notes each choice between tries.
func (l *learner) choose(items []*course.Item) {
	var choices remarks // one serves all the items of a workspace
	for _, it := range items {
		best := try{Verdict: &check.Verdict{Outcome: notStarted}}
		if l.problem != "" {
			best.Outcome = notChecked
		} else if l.tries[it] != nil {
			best = slices.MaxFunc(l.tries[it], func(a, b try) int { return cmp.Or(a.rank()-b.rank(), cmp.Compare(a.score(), b.score())) })
		}
		l.cells = append(l.cells, best)
		for _, t := range l.tries[it] {
			why := "did no better"
			switch {
			case t == best || t.code != "" && t.code == best.code || t.Outcome == untouched:
				continue
			case t.replaced:
				why = "is older"
			case t.Outcome == notChecked:
				why = "could not be checked"
			}
			choices.add(it.ID, fmt.Sprintf("graded %s; %s %s", best.where, t.where, why))
		}
	}
	l.notes = append(l.notes, choices.lines()...)
}
