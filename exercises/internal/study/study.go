// Package study is what a learner does with the course: start an item, check
// it, and ask what is next. It prints nothing.
package study

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/explain"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/workspace"
)

// A Study is one learner's way through a course.
type Study struct {
	Course    *course.Course
	Workspace workspace.Workspace // which the caller has prepared
	Toolchain toolchain.Toolchain
}

// A Result is a verdict, with what else there is to say about the folder.
type Result struct {
	check.Verdict
	Notices []string
}

// String returns all that comes after the Word.
func (r Result) String() string {
	parts := []string{strings.TrimSpace(r.Verdict.String() + "\n" + r.Figure)}
	if r.Printed != "" {
		parts = append(parts, "Your code printed:\n    "+strings.ReplaceAll(r.Printed, "\n", "\n    "))
	}
	return strings.Join(append(parts, r.Notices...), "\n\n")
}

// Restore puts back those of the course's files that the item's folder lacks.
func (s Study) Restore(ctx context.Context, it *course.Item) error {
	content, err := it.Content()
	if err != nil {
		return err
	}
	return s.Workspace.Restore(ctx, it, content.Given)
}

// Build builds the game in the item's folder, as check.Checker.Build does.
func (s Study) Build(ctx context.Context, it *course.Item) (game toolchain.Program, broken check.Verdict, err error) {
	files, err := s.Workspace.Read(it)
	if err != nil {
		return nil, check.Verdict{}, err
	}
	game, broken, err = check.Checker{Toolchain: s.Toolchain}.Build(ctx, files, s.Workspace.Folder(it))
	if game == nil {
		broken.Remarks = append(broken.Remarks, s.passedOver(it)...)
	}
	return game, broken, err
}

// Check checks the item's folder, looks for the cause of a failure, and records the result.
func (s Study) Check(ctx context.Context, it *course.Item) (Result, error) {
	return s.check(ctx, it, true)
}

func (s Study) check(ctx context.Context, it *course.Item, findCause bool) (Result, error) {
	files, err := s.Workspace.Read(it)
	if err != nil {
		return Result{Verdict: check.Unreadable(err)}, nil
	}
	work, err := s.workWith(ctx, it, files)
	if err != nil {
		return Result{}, err
	}
	if work.Files, err = s.renew(ctx, it, work); err != nil {
		return Result{}, err
	}
	work.FindCause = work.FindCause && findCause
	v, err := check.Checker{Toolchain: s.Toolchain}.Check(ctx, it, work)
	if err != nil {
		return Result{}, err
	}
	fingerprint := work.Files.Fingerprint()
	return Result{v, s.notices(it, work.Files, v)}, s.Workspace.Update(ctx, func(p *workspace.Progress) {
		if v.Outcome == check.Passed {
			p.Passed[it.ID] = fingerprint
		} else if p.Passed[it.ID] == fingerprint { // any other pass comes back with an undo
			delete(p.Passed, it.ID)
		}
	})
}

// Work returns the item's folder, as a check takes it. To find the cause is the
// task of a fix exercise, so that is not asked for until its second hint.
func (s Study) Work(ctx context.Context, it *course.Item) (check.Work, error) {
	files, err := s.Workspace.Read(it)
	if err != nil {
		return check.Work{}, err
	}
	return s.workWith(ctx, it, files)
}

func (s Study) workWith(ctx context.Context, it *course.Item, files source.Files) (check.Work, error) {
	p, err := s.Workspace.Progress(ctx)
	if err != nil {
		return check.Work{}, err
	}
	work := check.Work{Files: files, Folder: s.Workspace.Folder(it), Handed: p.Handed[it.ID]}
	work.FindCause = it.Kind != "fix" || p.Hints[it.ID] >= 2
	if before := it.Before(); before != nil {
		work.Before, _ = s.Workspace.Read(before) // there need be none
	}
	return work, nil
}

// renew brings the course's files in the item's folder up to date, since a
// verdict gives the lines of today's tests. It returns the folder's files.
func (s Study) renew(ctx context.Context, it *course.Item, work check.Work) (source.Files, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	newer := work.Handed.Outdated(content, work.Files)
	if len(newer) > 0 {
		if err := s.Workspace.Renew(ctx, it, newer); err != nil {
			return nil, err
		}
	}
	if renewed := work.Handed.WithGiven(content); !maps.Equal(renewed.Given, work.Handed.Given) {
		err = s.Workspace.Update(ctx, func(p *workspace.Progress) { p.Handed[it.ID] = renewed })
	}
	return work.Files.With(newer), err
}

// Passes reports whether the item's folder passes. It checks only files that have not passed as they are.
func (s Study) Passes(ctx context.Context, it *course.Item) (bool, error) {
	p, err := s.Workspace.Progress(ctx)
	if status := s.Workspace.Status(p, it); err != nil || status != workspace.Started {
		return status == workspace.Passed, err
	}
	result, err := s.check(ctx, it, false)
	return result.Outcome == check.Passed, err
}

// notices says which files are not as they should be.
func (s Study) notices(it *course.Item, files source.Files, v check.Verdict) (notices []string) {
	content, _ := it.Content() // the check has read it
	differ := content.Given.Where(func(name string) bool {
		text, ok := files[name]
		return ok && text != content.Given[name]
	}).Names()
	if len(differ) > 0 {
		names := filepath.Join(s.Workspace.Folder(it), differ[0])
		if len(differ) > 1 {
			names += fmt.Sprintf(", like %d more,", len(differ)-1)
		}
		notices = append(notices, names+" differs from the course's copy, which is the one that was checked. To undo your change, delete the file, and check again.")
	}
	if v.Outcome == check.Passed {
		return notices
	}
	notices = append(notices, s.passedOver(it)...)
	if v.Outcome != check.Failed {
		if err := it.Altered(); err != nil {
			notices = append(notices, err.Error()+".")
		}
		notices = append(notices, s.strays(it, content.Solution.Names())...)
	}
	return notices
}

// passedOver names the files in the item's folder that look like code, and that Go does not read.
func (s Study) passedOver(it *course.Item) (notices []string) {
	folder := s.Workspace.Folder(it)
	for _, note := range explain.PassedOver(os.DirFS(folder)) {
		notice := filepath.Join(folder, note.File) + " is no part of your program.\n" + note.Advice
		notices = append(notices, layout.Printable(notice))
	}
	return notices
}

// strays looks for files that were saved in a folder above the item's.
func (s Study) strays(it *course.Item, names []string) (notices []string) {
	for _, name := range names {
		right := filepath.Join(s.Workspace.Folder(it), name)
		for _, wrong := range []string{filepath.Join(s.Workspace.Dir, name), filepath.Join(s.Workspace.Dir, "..", name)} {
			if info, err := os.Stat(wrong); err == nil && !info.IsDir() {
				notices = append(notices, fmt.Sprintf("There is a file %s\nThe check does not read it. Its code may belong in %s", wrong, right))
			}
		}
	}
	return notices
}

// Next returns the first item that is not passed, looking from the current one
// onwards and then from the top. After a lesson, its core exercise comes first.
// It is nil when every item is passed. Exercises are optional, so with a new one
// comes the lesson that the learner may go on to instead.
func (s Study) Next(ctx context.Context) (next, lesson *course.Item, err error) {
	p, err := s.Workspace.Progress(ctx)
	if err != nil {
		return nil, nil, err
	}
	ids := s.Course.IDs()
	at := max(0, slices.Index(ids, p.Current))
	order := slices.Concat(ids[at:], ids[:at])
	if it, err := s.Course.Item(p.Current); err == nil {
		order = slices.Insert(order, 1, it.Core())
	}
	if next = s.firstUnpassed(p, order); next != nil && next.Kind != course.Lesson && next.ID != p.Current {
		later := ids[slices.Index(ids, next.ID):]
		lesson = s.firstUnpassed(p, slices.DeleteFunc(later, func(id string) bool { return strings.Contains(id, ".") }))
	}
	return next, lesson, nil
}

func (s Study) firstUnpassed(p workspace.Progress, ids []string) *course.Item {
	for _, id := range ids {
		if it, err := s.Course.Item(id); err == nil && s.Workspace.Status(p, it) != workspace.Passed {
			return it
		}
	}
	return nil
}
