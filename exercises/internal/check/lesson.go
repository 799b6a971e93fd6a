package check

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// lesson checks a lesson. Half-way through, it tests what there is so far, and names the next edit.
func (t trial) lesson(ctx context.Context, own, given source.Files) (Verdict, error) {
	found := make(chan progress, 1)
	go func() { found <- t.progress(own) }() // while the compiler works
	v, errs, err := t.simplest(ctx, own, given)
	p := <-found
	if _, syntax := own.Decls(); err != nil || syntax != nil {
		return v, err
	}
	if v.Outcome == Passed {
		// A name that is missing was not needed, and a turn has many answers. But
		// what the tests leave free, such as the help, may still be to come.
		for _, c := range p.pending[p.skipped:] {
			if c.verb() == "change" && c.turn == nil && !p.ownWord[c.key()] && versions(own)[c.key()].Text != "" {
				return t.next(own, c, "All the tests pass already."), nil
			}
		}
		return v, nil
	}
	if len(p.pending) == 0 {
		return v, nil
	}
	return t.halfWay(ctx, own, given, p, t.inOwnFiles(errs))
}

// simplest tests a lesson's code, with the tests of earlier lessons first. If one
// of those fails through what this lesson has changed, this lesson's say more.
func (t trial) simplest(ctx context.Context, code, given source.Files) (Verdict, toolchain.CompileError, error) {
	s, err := t.build(ctx, code.With(given))
	defer s.close()
	if err != nil {
		return Verdict{}, nil, err
	}
	v, err := t.runSuite(ctx, s, 0, false)
	test, _, _ := strings.Cut(strings.Replace(v.Summary, "/", " ", 1), " ")
	if err != nil || v.Outcome != Failed || !strings.HasPrefix(test, "Test") || slices.Contains(t.content.First, test) {
		return v, s.errs, err
	}
	older, err := t.standingIn(code, t.changes())
	if err != nil {
		return v, nil, err
	}
	if theirs, _, err := t.test(ctx, older.With(given), false); err != nil || theirs.Outcome != Passed {
		return v, nil, err
	}
	v, err = t.runSuite(ctx, s, 0, true)
	return v, nil, err
}

const soFar = "Your code so far passes its tests."

// halfWay tests the learner's code with the course's standing in for the edits
// that are still to come. errs are the errors in that code as it is.
func (t trial) halfWay(ctx context.Context, own, given source.Files, p progress, errs toolchain.CompileError) (Verdict, error) {
	pending := p.pending
	mixed, err := t.standingIn(own, pending)
	if err != nil {
		return Verdict{}, err
	}
	// What the learner has passed over, and has no need of, is not next.
	for skipped := p.skipped; skipped > 0 && len(pending) > 1 && !t.needs(mixed.With(given), pending[0]); skipped-- {
		pending = pending[1:]
	}
	if len(own) == 0 || SameCode(own, t.content.Starter) && (pending[0].turn == nil || pending[0].verb() == "write") {
		return t.next(own, pending[0], ""), nil
	}
	v, mixedErrs, err := t.simplest(ctx, mixed, given)
	if err != nil {
		return v, err
	}
	// Between two edits the code may not compile. An error is the learner's if
	// the rest of the lesson does not mend it, or if it is in their own words.
	errs = slices.DeleteFunc(errs, func(e toolchain.Message) bool {
		return !slices.Contains(mixedErrs, e) && (!p.ownWord[keyAt(own, e)] || awaited(e, p.pending))
	})
	switch {
	case len(errs) > 0:
		return t.broken(errs), nil
	case v.Outcome == Broken:
		_, why, _ := strings.Cut(mixedErrs[0].Text, ": ")
		return t.next(own, pending[0], "I could not test what you have so far, since the rest of the lesson does not compile with it. Compare your names and types with the lesson's: "+why), nil
	case v.Outcome != Passed:
		return v, nil
	}
	half := t.next(own, pending[0], soFar)
	half.Printed = v.Printed

	// A turn that changes a declaration has an empty version already. Show what that gives.
	if turn := pending[0].turn; turn != nil && pending[0].verb() == "change" {
		rest := slices.DeleteFunc(slices.Clone(p.pending), func(c change) bool { return c.turn == turn && c.verb() == "change" })
		if mixed, err = t.standingIn(own, rest); err != nil {
			return Verdict{}, err
		}
		if v, _, err = t.test(ctx, mixed.With(given), true); v.Outcome == Failed {
			half.Detail = paragraphs(half.Detail, "As it is, "+v.Summary, v.Detail)
		} else if i := slices.IndexFunc(pending, func(c change) bool { return c.turn != turn }); v.Outcome == Passed && i >= 0 {
			half = t.next(own, pending[i], soFar)
		}
	}
	return half, err
}

// needs reports whether a program has a use for a change.
func (t trial) needs(program source.Files, c change) bool {
	mentions := 0
	for _, text := range program {
		mentions += strings.Count(source.Decl{Text: text}.Tokens(), "IDENT"+source.Short(c.name)+" ")
	}
	return c.verb() != "write" || mentions > 1
}

var errorLine = regexp.MustCompile(`\.go:(\d+)`)

// keyAt returns the key of the declaration in which an error is, or nothing for the imports.
func keyAt(code source.Files, e toolchain.Message) (k string) {
	m := errorLine.FindStringSubmatch(e.Text)
	decls, _ := source.Files{e.File: code[e.File]}.Decls()
	for _, d := range decls {
		if line, _ := strconv.Atoi(m[1]); code.Line(d) <= line {
			k = key(d.File, d.Name())
		}
	}
	return k
}

// awaited reports whether an error names something that a pending change is about.
func awaited(e toolchain.Message, pending []change) bool {
	words := strings.FieldsFunc(e.Text[strings.Index(e.Text, ".go:")+4:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(pending, func(c change) bool { return slices.Contains(words, source.Short(c.name)) })
}

// next is the verdict that names the next edit, after the news of what there is so far.
func (t trial) next(own source.Files, c change, news string) Verdict {
	where := "The lesson has it in " + t.path(c.file) + "."
	if c.turn != nil {
		where = "It is your turn. The lesson says what it must do, in " + t.path(c.file) + "."
	}
	if c.verb() == "write" {
		where = cmp.Or(t.misplaced(c), where+t.misspelt(own, c))
	}
	return Verdict{Outcome: Unfinished, Summary: fmt.Sprintf("next to %s: `%s`", c.verb(), source.Short(c.name)), Detail: paragraphs(news, where)}
}

// misplaced looks in the wrong folders for something that the learner has yet to write.
func (t trial) misplaced(c change) string {
	_, old := t.content.Starter.Lookup(path.Dir(c.file), c.name) // a new function may take an old name
	if before := t.item.Before(); before != nil && !old {
		if d, found := t.Before.Lookup(path.Dir(c.file), c.name); found {
			return fmt.Sprintf("You have it in the folder of lesson %s, in %s\nIt belongs in %s", before.ID, t.path("../"+before.Folder+"/"+d.File), t.path(c.file))
		}
	}
	for _, dir := range t.Files.Packages() {
		if d, found := t.Files.Lookup(dir, c.name); found && dir != path.Dir(c.file) && t.content.Solution.In(dir).Names() == nil {
			return fmt.Sprintf("You have it in %s\nIt belongs in %s", t.path(d.File), t.path(c.file))
		}
	}
	return ""
}

// misspelt asks about a name in the same file that neither the lesson nor the code
// before it has, or that has the wrong receiver.
func (t trial) misspelt(own source.Files, c change) string {
	decls, _ := source.Files{c.file: own[c.file]}.Decls()
	for _, d := range decls {
		name := source.Short(d.Name())
		if _, known := t.content.Solution.Lookup(path.Dir(c.file), d.Name()); name == source.Short(c.name) && !known {
			return fmt.Sprintf("\nYou have a `%s`, but the part between `func` and its name is not as in the lesson.", name)
		}
		if !regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`).MatchString(t.item.Text + t.content.Starter[c.file] + t.Before[c.file]) {
			return fmt.Sprintf("\nIf your `%s` is meant to be it, check the spelling. Capitals count.", name)
		}
	}
	return ""
}
