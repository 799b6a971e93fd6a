package check

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// lesson checks a lesson. Half-way through, it names the next edit.
func (t trial) lesson(ctx context.Context, it *course.Item, own source.Files) (Verdict, error) {
	v, errs, err := t.test(ctx, own.With(t.content.Given))
	mine, syntax := own.Decls()
	if err != nil || syntax != nil {
		return v, err
	}
	pending := it.Pending(t.content, own)
	// The tests never reach main, so an edit there may still be to come.
	// A name that is missing, though, was not needed.
	if v.Outcome == Passed && !slices.ContainsFunc(pending, func(e course.Edit) bool { return e.Verb == "change" }) {
		return t.readMain(v, mine)
	}
	if len(pending) == 0 {
		return v, nil
	}
	next := pending[0]
	half := Verdict{
		Outcome: Unfinished,
		Summary: fmt.Sprintf("next to %s: `%s`", next.Verb, source.Short(next.Name)),
		Detail:  "The lesson has it in " + t.path(next.File) + ".",
	}
	if name := t.stranger(it, mine, next.File); name != "" && next.Verb == "write" {
		half.Detail += fmt.Sprintf("\nIf your `%s` is meant to be it, check the spelling. Capitals count.", name)
	}
	if v.Outcome == Crashed || v.Outcome == Runaway { // a test that only fails is usual half-way
		half.Detail += "\n\nThe next edits may mend this: " + v.String()
	}
	for _, e := range errs {
		awaited := slices.ContainsFunc(pending, func(edit course.Edit) bool {
			return strings.HasSuffix(e.Text, "undefined: "+edit.Name) || strings.Contains(e.Text, "."+source.Short(edit.Name)+" undefined")
		})
		if _, mine := own[e.File]; mine && !awaited {
			half.Detail += "\n\nYour code so far does not compile. The next edit may mend that:\n\n" + e.Text
			break
		}
	}
	return half, nil
}

// stranger returns a name that the learner declares in file, and that neither
// the lesson nor the code before it has.
func (t trial) stranger(it *course.Item, mine []source.Decl, file string) string {
	for _, d := range mine {
		word := regexp.MustCompile(`\b` + regexp.QuoteMeta(source.Short(d.Name())) + `\b`)
		if d.File == file && !word.MatchString(it.Text) && !word.MatchString(t.content.Starter[file]) {
			return source.Short(d.Name())
		}
	}
	return ""
}

// readMain amends a pass by reading main.go, which the tests do not run. A
// function that the course calls from there must be called from somewhere.
func (t trial) readMain(pass Verdict, mine []source.Decl) (Verdict, error) {
	model, err := t.content.Solution.Decls()
	if err != nil {
		return Verdict{}, err
	}
	for _, caller := range model {
		if caller.File != "main.go" || slices.ContainsFunc(mine, func(d source.Decl) bool { return d.Tokens() == caller.Tokens() }) {
			continue
		}
		for _, f := range mine {
			if calls(caller, f) && !slices.ContainsFunc(mine, func(d source.Decl) bool { return calls(d, f) }) {
				return Verdict{Outcome: Unfinished, Summary: fmt.Sprintf("Nothing calls `%s`.", source.Short(f.Name())),
					Detail: fmt.Sprintf("In the lesson, `%s` does. Look for a missing line in\n%s.", source.Short(caller.Name()), t.path(caller.File))}, nil
			}
		}
		pass.Detail = fmt.Sprintf("The tests do not run `%s`, and yours differs from the lesson's.\nPlay your game to be sure, or compare the two.", source.Short(caller.Name()))
	}
	return pass, nil
}

// calls reports whether f is another declaration, and a function that d names.
func calls(d, f source.Decl) bool {
	return d.Name() != f.Name() && strings.HasPrefix(f.Tokens(), "func") && slices.Contains(strings.Fields(d.Tokens()), "IDENT"+source.Short(f.Name()))
}
