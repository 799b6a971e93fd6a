package study

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

// Hints are those of an exercise, or of one turn of a lesson.
type Hints struct {
	Name    string        // in a lesson, the function that they are about, if any
	Section check.Section // and where the lesson has that
	Texts   []string      // none, if the lesson gives that function and does not ask for it
	Seen    int           // how many of them had been shown before
}

// HasHints reports whether Hint may have something to show. After "kit -no-answers" an exercise has none.
func HasHints(it *course.Item) bool {
	_, err := it.Hints()
	return err == nil || it.Kind == course.Lesson
}

// Hint returns the hints that the learner needs now, and counts one more as shown.
// In a lesson, they are for the function at fault, or else for the turn that is next.
func (s Study) Hint(ctx context.Context, it *course.Item) (Hints, error) {
	var h Hints
	var err error
	key := it.ID
	if it.Kind == course.Lesson {
		h, err = s.turnHints(ctx, it)
		key += " " + h.Name
	} else if h.Texts, err = it.Hints(); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("this copy of the course has no hints for %s", it.ID)
	}
	if err != nil || len(h.Texts) == 0 {
		return h, err
	}
	err = s.Workspace.Update(ctx, func(p *workspace.Progress) {
		all := uint(len(h.Texts))
		h.Seen = int(min(p.Hints[key], all))
		p.Hints[key] = min(uint(h.Seen)+1, all)
	})
	return h, err
}

func (s Study) turnHints(ctx context.Context, it *course.Item) (Hints, error) {
	v, files, err := s.standing(ctx, it)
	if err != nil || v.Outcome == check.Passed {
		return Hints{}, err
	}
	if h, found := removalHint(it, v, files); found {
		return h, nil
	}
	key, found := stuckOn(it, v, files)
	if !found {
		return Hints{}, nil
	}
	return hintsFor(it, key, v.Reached), nil
}

// removalHint is for a function at fault that still has a call which was only
// there to be tried. The function's own hints are about how to write it.
func removalHint(it *course.Item, v check.Verdict, files source.Files) (Hints, bool) {
	if !v.Scene || v.Function == "" {
		return Hints{}, false
	}
	d, _ := files.Find(v.Place.File, v.Function)
	call, section, found := check.LeftIn(it, d)
	if !found {
		return Hints{}, false
	}
	text := fmt.Sprintf("The `%s` in `%s` was only there to try something. Remove it, and its import if nothing else uses that.", call, d.File)
	return Hints{Name: v.Function, Section: section, Texts: []string{text}}, true
}

// hintsFor returns the hints for a declaration, after some of a lesson's revisions.
func hintsFor(it *course.Item, key string, reached int) Hints {
	_, name, _ := strings.Cut(key, " ")
	lesson, r, found := it.Origin(key, max(reached, reachedBy(it, key)))
	if !found {
		return Hints{Name: name}
	}
	h := Hints{Name: name, Section: check.Section{Lesson: lesson.ID, Title: r.Edit.Section}}
	if r.Edit.Turn != nil {
		h.Texts = r.Edit.Turn.Hints
	}
	return h
}

// BlamesGivenCode reports whether a verdict blames code that a lesson shows, for which there are no hints.
func BlamesGivenCode(it *course.Item, v check.Verdict) bool {
	if it.Kind != course.Lesson || v.Function == "" {
		return false
	}
	return len(hintsFor(it, source.Key(v.Place.File, v.Function), v.Reached).Texts) == 0
}

// standing returns the verdict on a lesson's folder, and its files. A lesson
// that has not been started stands at its first edit.
func (s Study) standing(ctx context.Context, it *course.Item) (check.Verdict, source.Files, error) {
	content, err := it.Content()
	if err != nil {
		return check.Verdict{}, nil, err
	}
	if !s.Workspace.Started(it) {
		v := check.Verdict{Outcome: check.Unfinished}
		if revisions := it.Revisions(); len(revisions) > 0 {
			first := revisions[0]
			v.Next, v.Reached = check.Edit{Verb: first.Verb(), Name: first.Name, File: first.File}, 1
		}
		return v, content.Starter, nil
	}
	result, err := s.Check(ctx, it)
	if err != nil {
		return check.Verdict{}, nil, err
	}
	files, err := s.Workspace.Read(it)
	return result.Verdict, files.Code(), err
}

// stuckOn returns the key of the declaration that a verdict points to.
func stuckOn(it *course.Item, v check.Verdict, files source.Files) (key string, found bool) {
	switch {
	case v.Function != "":
		return source.Key(v.Place.File, v.Function), true
	case v.Next.Name != "":
		return source.Key(v.Next.File, v.Next.Name), true
	case len(v.Problems) > 0:
		at := v.Problems[0].Place
		name := functionAbove(files[at.File], at.Line)
		return source.Key(at.File, name), name != ""
	}
	// No function has been shown to be at fault, so it is the turn that the test belongs to.
	test, _, _ := strings.Cut(v.Test, "/")
	for _, r := range it.Revisions() {
		if r.Edit.Turn != nil && slices.Contains(r.Edit.Checkpoint.Tests, test) {
			return r.Key(), true
		}
	}
	return "", false
}

// reachedBy returns how many revisions it takes to come to the one that writes
// a declaration. For one that is older than the lesson, that is none.
func reachedBy(it *course.Item, key string) int {
	return 1 + slices.IndexFunc(it.Revisions(), func(r course.Revision) bool { return r.Key() == key && r.Verb() == "write" })
}

// functionAbove returns the name of the last function that begins at or above a
// line. It reads lines, since code with a syntax error has no declarations.
func functionAbove(text string, line int) string {
	lines := strings.Split(text, "\n")
	for _, text := range slices.Backward(lines[:min(line, len(lines))]) {
		if name, _ := source.Begins(text); name != "" && strings.HasPrefix(text, "func") {
			return name
		}
	}
	return ""
}
