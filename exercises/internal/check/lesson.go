package check

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

const soFar = "Your code so far passes its tests."

// lesson checks a lesson. The verdict is about the first checkpoint that is not met.
func (t trial) lesson(ctx context.Context, own, given source.Files) (Verdict, error) {
	progress := sync.OnceValue(t.progress)
	go progress() // while the compiler works
	if len(own) == 0 || SameCode(own, t.content.Starter) {
		if p := progress(); len(p.revisions) > 0 && !t.showsFailure(p.revisions[0]) {
			return t.next(p, 0, ""), nil
		}
	}
	files := own.With(given)
	s, errs, err := t.build(ctx, files, true)
	p := progress()
	switch {
	case err != nil:
		return Verdict{}, err
	case s == nil && t.syntax != nil:
		return t.broken(errs), nil
	case s == nil:
		v, err := t.halfWay(ctx, p, own, given, errs)
		// Filling in hides some errors from the tests, but play still meets them.
		if hidden := t.inOwnFiles(errs); len(hidden) > 0 && v.Outcome == Unfinished && v.Problems == nil {
			v.Remarks = append(v.Remarks, "You cannot play yet, because the game does not compile:\n"+t.problems(hidden)[0].Message)
		}
		return v, err
	}
	defer s.Close()

	plan := suite.Plan{Tests: t.lessonOrder(p, len(p.revisions)), Scenes: s.Scenes(), Limit: t.content.Limit}
	r, err := s.Run(ctx, plan)
	if err != nil {
		return Verdict{}, err
	} else if r.Ending != suite.Passed {
		return t.notMet(ctx, p, failure{files, plan, r})
	}
	v := t.passed(r, plan)
	if i, found := t.leftToDo(p); found {
		printed := v.Printed
		v = t.next(p, i, "All the tests pass already.")
		v.Printed = printed
		return v, nil
	}
	if r, found := t.passedOver(p); found {
		v.Remarks = append(v.Remarks, fmt.Sprintf("The lesson also changes `%s`, in \"%s\". Yours does not have that change.",
			source.Short(r.Name), r.Edit.Section))
	}
	v.Reached = len(p.revisions)
	return v, nil
}

// lessonOrder returns the tests in groups, up to the checkpoint after n revisions.
// A turn's empty version may break older tests, so its own tests then come first.
func (t trial) lessonOrder(p progress, n int) [][]string {
	groups := p.order(t.order(t.given, false), n)
	if next := p.firstNotMade(p.reached()); next < len(p.revisions) {
		if r := p.revisions[next]; r.Verb() == "write" && t.showsFailure(r) {
			return slices.Insert(groups, 0, r.Edit.Checkpoint.Tests)
		}
	}
	return groups
}

// leftToDo finds a change at the end of the lesson that the tests leave free,
// such as one to the help, and that the learner has not come to yet.
func (t trial) leftToDo(p progress) (int, bool) {
	from := len(p.statuses)
	for from > 0 && p.statuses[from-1] == notMade {
		from--
	}
	for i := from; i < len(p.revisions); i++ {
		if t.lacksChange(p, i) {
			return i, true
		}
	}
	return 0, false
}

// passedOver finds such a change earlier in the lesson, where the learner has gone on without it.
func (t trial) passedOver(p progress) (course.Revision, bool) {
	for i, r := range p.revisions {
		if r.Name != source.Import && t.lacksChange(p, i) {
			return r, true
		}
	}
	return course.Revision{}, false
}

// lacksChange reports whether the lesson gives revision i as a change, and the
// learner still has the course's version from before it.
func (t trial) lacksChange(p progress, i int) bool {
	r := p.revisions[i]
	if p.statuses[i] != notMade || r.Verb() != "change" || r.Edit.Turn != nil {
		return false
	}
	d, found := source.ByKey(t.mine)[r.Key()]
	return found && p.inCoursesWords(d)
}

// halfWay checks code with which the tests do not compile, as errs say. What
// is missing is filled in, and the tests of the checkpoints so far are run.
func (t trial) halfWay(ctx context.Context, p progress, own, given source.Files, errs toolchain.CompileError) (Verdict, error) {
	files, err := t.item.Filled(own, given)
	if err != nil {
		return Verdict{}, err
	} else if maps.Equal(files, own.With(given)) {
		return t.notCompiling(p, errs), nil
	}
	s, stillWrong, err := t.build(ctx, files, false)
	if err != nil {
		return Verdict{}, err
	} else if s == nil {
		inFill := func(e toolchain.Message) bool { return path.Base(e.File) == source.FillFile }
		stillWrong = slices.DeleteFunc(stillWrong, inFill)
		if len(stillWrong) > 0 {
			errs = stillWrong
		}
		return t.notCompiling(p, errs), nil
	}
	defer s.Close()

	next := p.firstNotMade(p.reached())
	upTo := next
	if next < len(p.revisions) && t.showsFailure(p.revisions[next]) {
		upTo = p.checkpointEnd(next)
	}
	plan := suite.Plan{Tests: t.lessonOrder(p, upTo), Limit: t.content.Limit}
	r, err := s.Run(ctx, plan)
	if err != nil {
		return Verdict{}, err
	} else if r.Ending != suite.Passed {
		return t.notMet(ctx, p, failure{files, plan, r})
	}
	if upTo > next { // their code does what the turn asks for already
		next = p.firstNotMade(upTo)
	}
	if skipped, found := t.wouldUseImport(p, errs); found {
		next = min(next, skipped)
	}
	if next == len(p.revisions) { // they have passed over a name that something needs
		next = t.firstNeeded(p, own.With(given))
	}
	if next == len(p.revisions) {
		return t.broken(errs), nil
	}
	if r.Count == 0 {
		return t.next(p, next, ""), nil
	}
	v := t.next(p, next, soFar)
	v.Printed = firstLines(r.Printed)
	return v, nil
}

// showsFailure reports whether r answers a turn that has a version to test already:
// the one from before, or the empty one. The lesson shows how that version fails.
func (t trial) showsFailure(r course.Revision) bool { return r.Edit.Turn != nil && t.declares(r) }

// firstNeeded is firstNotMade for the names, and the fields, that files use.
func (t trial) firstNeeded(p progress, files source.Files) int {
	text := strings.Join(slices.Collect(maps.Values(files)), "\n")
	i := p.firstNotMade(0)
	for ; i < len(p.revisions); i = p.firstNotMade(i + 1) {
		r := p.revisions[i]
		if r.After.Fields() != nil || !t.declares(r) && source.Mentions(text, source.Short(r.Name)) > 0 {
			break
		}
	}
	return i
}

// refusesFlag reports whether line is what package flag prints when a scene uses a flag that main does not have yet.
func refusesFlag(line string) bool { return strings.HasPrefix(line, "flag provided but not defined") }

// notMet is the verdict on a test or a scene that did not pass. That is no fault
// of the learner's while an edit that it waits for has plainly not been made.
func (t trial) notMet(ctx context.Context, p progress, f failure) (Verdict, error) {
	v := t.verdict(f.result)
	test, _, _ := strings.Cut(f.result.Test, "/")
	from, to := p.span(test)
	if f.result.Scene {
		from, to = p.reached(), len(p.revisions)
	}
	if i, found := t.awaited(p, f.result, from, to); found {
		waiting := t.next(p, i, soFar)
		waiting.Printed = firstLines(slices.DeleteFunc(slices.Clone(f.result.Printed), refusesFlag))
		if t.showsFailure(p.revisions[i]) && from <= i && v.Outcome == Failed && !v.Scene {
			waiting = t.next(p, i, paragraphs("As it is, "+v.Summary, v.Detail))
			waiting.Test = v.Test
		}
		return waiting, nil
	}

	if to > 0 && !f.result.Scene {
		v.Section = section(t.item, p.revisions[to-1])
	}
	v.Reached = p.firstNotMade(max(to, p.reached()))
	model := t.content.Starter
	if v.Reached > 0 {
		model = p.revisions[v.Reached-1].Edit.After
	}
	return t.withCause(ctx, v, f, model)
}

// awaited returns the first revision that is not made, and that a test may have
// failed for. from and to are the span of the test's checkpoint.
func (t trial) awaited(p progress, r suite.Result, from, to int) (int, bool) {
	reached := p.reached()
	called, unwritten := source.Unwritten(r.Reason)
	for i := p.firstNotMade(0); i < len(p.revisions); i = p.firstNotMade(i + 1) {
		revision := p.revisions[i]
		switch {
		case unwritten && revision.Key() == called:
			return i, true
		case i >= reached && (i < to || unwritten):
			return i, true
		case from <= i && i < to && revision.Verb() == "change":
			// A learner may go on without a helper of the course's, but not without a change.
			return i, true
		}
	}
	return 0, false
}

// Prepared returns the code and the tests that a check of some work would
// build. In a lesson, what is missing is filled in.
func Prepared(it *course.Item, work Work) (source.Files, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	own := Own(content, work.Files)
	given, _ := trial{Work: work, item: it, content: content}.parsed(own).renameClashes(own)
	switch {
	case it.Kind == course.Lesson:
		return it.Filled(own, given)
	case len(content.Only) > 0:
		return content.Starter.With(own).With(given), nil
	}
	return own.With(given), nil
}
