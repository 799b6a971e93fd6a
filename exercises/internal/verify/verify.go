// Package verify proves that lessons and exercises are sound, as "What verify
// proves" in docs/writing-exercises.md describes.
package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/export"
	"example.com/blockfall/exercises/internal/workspace"
)

// A Result is what was found out about one item.
type Result struct {
	ID       string
	Problems []string // none, if the item is sound
	Verdicts []string // of the starter, the model answer and the wrong answers
}

// Run proves the items, using every core, and calls report for each in order.
func Run(ctx context.Context, c *course.Course, ids []string, report func(Result)) error {
	tmp, err := toolchain.TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	if err := (workspace.Workspace{Dir: tmp}).Prepare(ctx); err != nil {
		return err
	}

	proofs := make([]*proof, len(ids))
	todo := make(chan *proof, len(ids))
	for i, id := range ids {
		p := &proof{Result: Result{ID: id}, checker: check.Checker{Toolchain: toolchain.Local{Module: tmp, Temporary: true}}, done: make(chan struct{})}
		p.note("", p.load(c))
		proofs[i] = p
		todo <- p
	}
	close(todo)
	// One run of each linter for all the items is far quicker than one for each.
	if err := lint(ctx, tmp, proofs); err != nil {
		return err
	}

	if i := slices.IndexFunc(ids, func(id string) bool { return slices.Contains(export.Features, id) }); i >= 0 {
		proofs[i].note("all the features together", together(ctx, c, tmp))
	}

	var workers sync.WaitGroup
	defer workers.Wait()
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for p := range todo {
				if p.content != nil && ctx.Err() == nil {
					p.prove(ctx)
				}
				close(p.done)
			}
		})
	}
	for _, p := range proofs {
		if <-p.done; ctx.Err() != nil {
			return context.Cause(ctx)
		}
		report(p.Result)
	}
	return nil
}

// A proof is the work on one item.
type proof struct {
	Result
	checker check.Checker
	item    *course.Item
	content *course.Content // nil if the item cannot be read
	done    chan struct{}
}

// note records err, if there is one, as a problem with the subject.
func (p *proof) note(subject string, err error) {
	if err != nil {
		p.Problems = append(p.Problems, strings.TrimPrefix(subject+": "+err.Error(), ": "))
	}
}

// load reads the item.
func (p *proof) load(c *course.Course) (err error) {
	if p.item, err = c.Item(p.ID); err != nil {
		return err
	}
	if p.content, err = p.item.Content(); err != nil {
		return err
	}
	if p.item.Kind != course.Lesson {
		_, err := p.item.Hints()
		p.note("", err)
		_, err = p.item.Explanation()
		p.note("", err)
		p.note("check.txt", p.enoughRules())
	}
	return nil
}

func (p *proof) enoughRules() error {
	switch isTest := p.item.Kind == course.Test; {
	case len(p.content.Fails) == 0 && p.item.Kind != course.Program:
		return errors.New(`want a "fails:" line`)
	case len(p.content.Wrong) < 2:
		return errors.New("want at least two wrong answers")
	case isTest && len(p.content.Bugs) < 2:
		return errors.New("want at least two bugs")
	case !isTest && len(p.content.Bugs) > 0:
		return errors.New("only a test exercise has bugs")
	}
	return nil
}

func (p *proof) prove(ctx context.Context) {
	p.try(ctx, "the starter", p.content.Starter, p.failsAsStated)
	p.try(ctx, "the model answer", p.content.Solution, func(v check.Verdict) string {
		if v.Outcome != check.Passed {
			return "it must pass"
		}
		return ""
	})
	for _, wrong := range p.content.Wrong {
		subject := fmt.Sprintf("the wrong answer %q", wrong.Description)
		files, err := wrong.Apply(p.content.Solution)
		if p.note(subject, err); err != nil {
			continue
		}
		p.try(ctx, subject, files, func(v check.Verdict) string {
			if v.Outcome == check.Passed || v.Outcome == check.Broken {
				return "it must compile, and fail"
			}
			return ""
		})
	}
	switch p.item.Kind {
	case course.Lesson: // the steps' own tests play those
	case course.Program:
		p.note("the cases", p.proveCases(ctx))
	default:
		p.playGames(ctx)
	}
}

func (p *proof) playGames(ctx context.Context) {
	starter, answer := p.content.Given.With(p.content.Starter), p.content.Given.With(p.content.Solution)
	p.note("playing the starter", p.play(ctx, starter))
	// The check has played the rest of the answer, in all but a real terminal.
	if answer["main.go"] != starter["main.go"] {
		p.note("playing the model answer", p.play(ctx, answer))
	}
}

// try checks files. fault returns what is wrong with the verdict, if anything.
func (p *proof) try(ctx context.Context, subject string, files source.Files, fault func(check.Verdict) string) {
	v, err := p.checker.Check(ctx, p.item, check.Work{Files: files, Folder: p.item.Folder})
	if p.note(subject, err); err != nil {
		return
	}
	text := strings.TrimSpace(v.String() + "\n" + v.Figure)
	p.Verdicts = append(p.Verdicts, subject+": "+text)
	if why := fault(v); why != "" {
		p.note(subject, fmt.Errorf("%s, but its verdict is:\n%s", why, text))
	}
}

func (p *proof) failsAsStated(v check.Verdict) string {
	if v.Outcome != check.Failed && v.Outcome != check.Unfinished {
		return "it must compile, and fail without a panic"
	}
	for _, text := range p.content.Fails {
		if !strings.Contains(v.String(), text) {
			return fmt.Sprintf("it must fail with %q", text)
		}
	}
	return ""
}
