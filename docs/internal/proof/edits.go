package proof

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/source"
	"github.com/aymanbagabas/go-udiff"
)

// start returns the code that a reader has when lesson n begins.
func (c *Course) start(n int) source.Files {
	if n == 1 {
		return source.Files{}
	}
	return c.steps[n-2].files.Code().MovedTo(c.steps[n-1].Folder)
}

// touches reports whether one of the blocks is an edit of d.
func touches(blocks []page.Block, d source.Decl) bool {
	return slices.ContainsFunc(blocks, func(b page.Block) bool {
		e, _ := source.ParseEdit(b.Directive, b.Text) // a malformed edit is reported in its turn
		return slices.ContainsFunc(e.Decls(), func(other source.Decl) bool { return other.File == d.File && other.Name() == d.Name() })
	})
}

// edit proves an edit's block, and makes the edit as it should read.
func (p *prover) edit(b page.Block, rest []page.Block) error {
	if p.n == 0 {
		return errors.New("only a lesson can have edits; elsewhere use a from: marker")
	}
	e, err := source.ParseEdit(b.Directive, b.Text)
	if err = cmp.Or(needFence(b, "go"), err); err != nil {
		return err
	}
	step, decls := p.steps[p.n-1], e.Decls()
	for i, d := range decls {
		truth, found := step.files.Find(e.File, d.Name())
		if e.Verb == source.Delete {
			truth, found = p.typed.Find(e.File, d.Name())
		} else if touches(rest, d) {
			continue // an interim version
		} else if !found {
			p.fail(b.Line, fmt.Sprintf("%s/%s has no %s, and no later edit deletes it", step.Path, e.File, d.Name()))
		}
		if found {
			decls[i] = truth
		}
	}
	if want := source.Join(decls); want != source.Join(e.Decls()) {
		p.expect(b, "this block differs from the code in "+e.File, want)
		e.Text = want
	}
	p.typed, err = p.typed.Apply(e)
	return err
}

// compareEnd reports what the step has and the reader would not, and the reverse.
func (p *prover) compareEnd() {
	step, last := p.steps[p.n-1], bytes.Count(p.page.Source, []byte("\n"))
	for _, d := range source.Differences(p.typed, step.files.Code()) {
		verb := source.Replace
		switch _, wasThere := p.start(p.n).Find(d.File, d.Name); {
		case p.typed[d.File] == "":
			verb = source.New
		case d.Before == "":
			verb = source.Add
		case d.After == "" && !wasThere:
			continue // the edit that added it has been reported
		case d.After == "":
			verb = source.Delete
		}
		p.fail(max(last, 1), fmt.Sprintf("the lesson ends with the wrong code: it lacks an edit \"%s `%s`\" for %s\n%s",
			verb, d.File, d.Name, udiff.Unified("the reader's", step.Path, line(d.Before), line(d.After))))
	}
}

// line ends text with a newline, unless it is empty.
func line(text string) string {
	if text == "" {
		return ""
	}
	return text + "\n"
}
