package check

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// lesson checks a lesson. Half-way through, it tests what there is so far, and names the next edit.
func (t trial) lesson(ctx context.Context, own, given source.Files) (Verdict, error) {
	found := make(chan progress, 1)
	go func() { found <- t.progress() }() // while the compiler works
	v, errs, err := t.test(ctx, own.With(given), false)
	p := <-found
	if err != nil || t.syntax != nil {
		return v, err
	}
	if v.Outcome == Passed {
		// A name that is missing was not needed, and a turn has many answers. But
		// what the tests leave free, such as the help, may still be to come.
		for _, c := range p.pending[p.skipped:] {
			if d, found := own.Lookup(path.Dir(c.file), c.name); found && c.verb() == "change" && c.turn == nil && !t.ownWords(d) {
				return t.next(c, "All the tests pass already.", v.Printed), nil
			}
		}
		return v, nil
	}
	if len(p.pending) == 0 {
		return v, nil
	}
	return t.halfWay(ctx, own, given, p, t.inOwnFiles(errs))
}

const soFar = "Your code so far passes its tests."

// halfWay tests the learner's code with the course's standing in for the edits
// that are still to come. errs are the errors in that code as it is.
func (t trial) halfWay(ctx context.Context, own, given source.Files, p progress, errs toolchain.CompileError) (Verdict, error) {
	pending := p.pending
	ahead, err := t.ahead(own, pending, true)
	if err != nil {
		return Verdict{}, err
	}
	// What the learner has passed over, and has no need of, is not next.
	for skipped := p.skipped; skipped > 0 && len(pending) > 1 && !needs(ahead.With(given), pending[0]); skipped-- {
		pending = pending[1:]
	}
	if len(own) == 0 || SameCode(own, t.content.Starter) && (pending[0].turn == nil || pending[0].verb() == "write") {
		return t.next(pending[0], "", ""), nil
	}
	v, aheadErrs, err := t.test(ctx, ahead.With(given), false)
	if v.Outcome == Broken || v.Outcome == Crashed { // a print may need a variable, or an if, that the course's code lacks
		if quiet, _ := t.ahead(own, p.pending, false); !maps.Equal(quiet, ahead) {
			v, aheadErrs, err = t.test(ctx, quiet.With(given), false)
		}
	}
	if err != nil {
		return v, err
	}
	// Between two edits the code may not compile. An error is the learner's if
	// the rest of the lesson does not mend it, or if it is in their own words.
	errs = slices.DeleteFunc(errs, func(e toolchain.Message) bool {
		return !slices.Contains(aheadErrs, e) && (!t.ownWords(t.declAt(e)) || awaited(e, p.pending))
	})
	switch {
	case len(errs) > 0:
		return t.broken(errs), nil
	case v.Outcome == Broken:
		_, why, _ := strings.Cut(aheadErrs[0].Text, ": ")
		return t.next(pending[0], "I could not test what you have so far, since the rest of the lesson does not compile with it. Compare your names and types with the lesson's: "+why, ""), nil
	case v.Outcome != Passed:
		return v, nil
	}
	half := t.next(pending[0], soFar, v.Printed)

	// A turn that changes a declaration has an empty version already. Show what that gives.
	if turn := pending[0].turn; turn != nil && pending[0].verb() == "change" {
		rest := slices.DeleteFunc(slices.Clone(p.pending), func(c change) bool { return c.turn == turn && c.verb() == "change" })
		if ahead, err = t.ahead(own, rest, false); err != nil {
			return Verdict{}, err
		}
		if v, _, err = t.test(ctx, ahead.With(given), true); v.Outcome == Failed {
			half.Detail = paragraphs(half.Detail, "As it is, "+v.Summary, v.Detail)
		} else if i := slices.IndexFunc(pending, func(c change) bool { return c.turn != turn }); v.Outcome == Passed && i >= 0 {
			half = t.next(pending[i], soFar, half.Printed)
		}
	}
	return half, err
}

// needs reports whether a program has a use for a change.
func needs(program source.Files, c change) bool {
	mentions := 0
	for _, text := range program {
		mentions += source.Mentions(text, source.Short(c.name))
	}
	return c.verb() != "write" || mentions > 1
}

// declAt returns the learner's declaration in which an error is, or nothing for the imports.
func (t trial) declAt(e toolchain.Message) (at source.Decl) {
	for _, d := range t.mine {
		if d.File == e.File && t.Files.Line(d) <= e.Line {
			at = d
		}
	}
	return at
}

// awaited reports whether an error names something that a pending change is about.
func awaited(e toolchain.Message, pending []change) bool {
	words := strings.FieldsFunc(e.Text[strings.Index(e.Text, ".go:")+4:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(pending, func(c change) bool { return slices.Contains(words, source.Short(c.name)) })
}
