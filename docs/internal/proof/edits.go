package proof

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course"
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

// touches reports whether one of the edits is an edit of d.
func touches(edits []course.Edit, d source.Decl) bool {
	return slices.ContainsFunc(edits, func(e course.Edit) bool {
		named := func(name string) bool { return name == e.Name || source.Short(name) == e.Name }
		return e.File == d.File && (slices.ContainsFunc(d.Names, named) ||
			slices.ContainsFunc(e.Decls(), func(other source.Decl) bool { return other.Name() == d.Name() }))
	})
}

// edit proves an edit's block, and makes the edit as it should read.
func (p *prover) edit(b page.Block) error {
	if p.n == 0 {
		return errors.New("only a lesson can have edits; elsewhere use a from: marker")
	}
	at := slices.IndexFunc(p.edits, func(e course.Edit) bool { return e.Line == b.Line })
	if at < 0 {
		_, why := source.ParseEdit(b.Directive, b.Text)
		return cmp.Or(why, errors.New("a label must be a line of its own, with a fence next, and neither may be indented"))
	}
	e, rest := p.edits[at].Edit, p.edits[at+1:]
	defer func() { p.edits[at].After = p.typed }() // so that a stale block spoils no checkpoint
	if e.Verb == source.Change {
		return cmp.Or(needFence(b, "diff"), p.change(b, e, rest))
	}
	err := needFence(b, "go")
	if err != nil {
		return err
	}
	step, decls := p.steps[p.n-1], e.Decls()
	for i, d := range decls {
		if old, _ := p.typed.Find(e.File, d.Name()); e.Verb == source.Replace && mostlyStays(old.Text, d.Text) {
			p.fail(b.Line, fmt.Sprintf("most of %s stays as it is: use the label \"Change `%s` in `%s`\"", d.Name(), source.Short(d.Name()), e.File))
		}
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

// mostlyStays reports whether over half of the lines of after are in before.
func mostlyStays(before, after string) bool {
	return 2*strings.Count("\n"+source.Patch(before, after), "\n+") < strings.Count(after, "\n")
}

// change is edit for the lines that come and go in one declaration.
func (p *prover) change(b page.Block, e source.Edit, rest []course.Edit) error {
	old, err := p.typed.Target(e)
	if err != nil {
		return err
	}
	typed, err := p.typed.Apply(e)
	now := old
	for _, d := range source.Differences(p.typed, typed) {
		if d.After != "" { // the edit may rename it
			now, _ = typed.Find(d.File, d.Name)
		}
	}
	truth, found := p.steps[p.n-1].files.Find(e.File, now.Name())
	if found && !touches(rest, now) && truth.Text != now.Text {
		e.Text = source.Patch(old.Text, truth.Text)
		p.expect(b, "this block does not lead to the code in "+e.File, e.Text)
		typed, err = p.typed.Apply(e)
	} else if err == nil && now.Text == old.Text {
		err = errors.New("this edit changes nothing")
	}
	p.typed = typed
	return err
}

// compareEnd reports what the step has and the reader would not, and the reverse.
func (p *prover) compareEnd() {
	step, last := p.steps[p.n-1], bytes.Count(p.page.Source, []byte("\n"))
	for _, d := range source.Differences(p.typed, step.files.Code()) {
		verb := source.Change + source.Verb(" `"+source.Short(d.Name)+"` in")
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
