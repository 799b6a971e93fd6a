package proof

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"example.com/blockfall/docs/internal/code"
	"example.com/blockfall/docs/internal/page"
	"github.com/aymanbagabas/go-udiff"
)

// start returns the code that a reader has when lesson n begins.
func (c *Course) start(n int) code.Program {
	if n == 1 {
		return code.Program{}
	}
	return c.steps[n-2].Code
}

// edits returns the edits among blocks, leaving out any that are malformed.
func edits(blocks []page.Block) []code.Edit {
	var all []code.Edit
	for _, b := range blocks {
		if b.Kind == "edit" {
			if e, err := code.ParseEdit(b.Directive, b.Text); err == nil {
				all = append(all, e)
			}
		}
	}
	return all
}

// edit proves an edit's block, and makes the edit as it should read.
func (p *prover) edit(b page.Block, rest []page.Block) error {
	if p.n == 0 {
		return errors.New("only a lesson can have edits; elsewhere use a from: marker")
	}
	if err := needFence(b, "go"); err != nil {
		return err
	}
	e, err := code.ParseEdit(b.Directive, b.Text)
	if err != nil {
		return err
	}
	step, later := p.steps[p.n-1], edits(rest)
	shown := slices.Clone(e.Decls)
	for i, d := range e.Decls {
		interim := slices.ContainsFunc(later, func(l code.Edit) bool { return l.File == e.File && l.Decls.Index(d.Name) >= 0 })
		truth := step.Code[e.File].Text(d.Name)
		if e.Verb == code.Delete {
			truth = p.typed[e.File].Text(d.Name)
		} else if interim {
			continue
		} else if truth == "" {
			p.fail(b.Line, fmt.Sprintf("%s/%s has no %s, and no later edit deletes it", step.Dir, e.File, d.Name))
		}
		if truth != "" {
			e.Decls[i].Text = truth
		}
	}
	if !slices.Equal(shown, e.Decls) {
		p.expect(b, "this block differs from the code in "+e.File, e.Decls.String())
	}
	p.typed, err = p.typed.Apply(e)
	return err
}

// compareEnd reports what the step has and the reader would not, and the reverse.
func (p *prover) compareEnd() {
	step, last := p.steps[p.n-1], bytes.Count(p.page.Source, []byte("\n"))
	for _, k := range code.Differences(p.typed, step.Code) {
		got, want := p.typed.Text(k), step.Code.Text(k)
		verb := code.Replace
		switch {
		case p.typed[k.File] == nil:
			verb = code.New
		case got == "":
			verb = code.Add
		case want == "":
			verb = code.Delete
		}
		if verb == code.Delete && p.start(p.n).Text(k) == "" {
			continue // the edit that added it has been reported
		}
		p.fail(max(last, 1), fmt.Sprintf("the lesson ends with the wrong code: it lacks an edit \"%s `%s`\" for %s\n%s",
			verb, k.File, k.Name, udiff.Unified("the reader's", step.Dir, line(got), line(want))))
	}
}

// line ends text with a newline, unless it is empty.
func line(text string) string {
	if text == "" {
		return ""
	}
	return text + "\n"
}
