package proof

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// fails proves what a check shows at a turn: the first of its tests that the empty version fails.
func (p *prover) fails(b page.Block) error {
	if p.n == 0 {
		return errors.New("only a lesson has turns")
	}
	edits := p.edits
	next := slices.IndexFunc(edits, func(e course.Edit) bool { return e.Line > b.Line })
	if next < 0 || edits[next].Turn == nil || edits[next].Turn.Line > b.Line {
		return errors.New(`this marker belongs between "**Your turn.**" and its answer`)
	}
	if err := needFence(b, "text"); err != nil {
		return err
	}
	step, answer := p.steps[p.n-1], edits[next]
	files, err := course.Emptied(p.start(p.n), edits, answer.Turn)
	if err == nil {
		files, err = step.Filled(files, step.files.Tests())
	}
	if err != nil {
		return fmt.Errorf("the empty version: %w", err)
	}
	p.later(b, tested(files), func(v *version) error {
		if len(answer.Checkpoint.Tests) == 0 {
			return errors.New("no test starts to pass at this turn: give it one that needs no later edit")
		}
		got, err := failure(v, "^("+strings.Join(answer.Checkpoint.Tests, "|")+")$")
		if err != nil {
			return err
		} else if !strings.HasPrefix(got, "--- FAIL") || strings.Contains(got, "\npanic: ") {
			return fmt.Errorf("the empty version must compile, and fail a test without a panic:\n%s", got)
		}
		p.expect(b, "the empty version gives something else", got)
		return nil
	})
	return nil
}

// checkTurns reports a turn that lacks a part, or whose answer does not last.
func (p *prover) checkTurns() {
	edits, before := p.edits, p.start(p.n)
	answered := 0
	for i, e := range edits {
		if e.Turn != nil && (i == 0 || edits[i-1].Turn != e.Turn) {
			answered++
			if len(e.Turn.Hints) != 2 || slices.Contains(e.Turn.Hints, "") {
				p.fail(e.Turn.Line, "this turn needs two hints before its answer, each in <details> with a <summary> such as Hint 1")
			}
			if !slices.ContainsFunc(p.page.Blocks, func(b page.Block) bool { return b.Kind == "fails" && e.Turn.Line < b.Line && b.Line < e.Line }) {
				p.fail(e.Turn.Line, "this turn needs a fails: marker before its answer")
			}
		}
		for _, d := range source.Differences(before, e.After) {
			if last, _ := edits[len(edits)-1].After.Find(d.File, d.Name); e.Turn != nil && d.Name != source.Import && last.Text != d.After {
				p.fail(e.Line, "the reader writes "+d.Name+", so no later edit of this lesson may change it")
			}
		}
		before = e.After
	}
	if asked := strings.Count(string(p.page.Source), "**Your turn.**"); asked != answered {
		p.fail(1, fmt.Sprintf("there are %d turns, and %d have an edit in <details> as their answer", asked, answered))
	}
}
