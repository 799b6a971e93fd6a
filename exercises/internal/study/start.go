package study

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

// From says whose code a lesson begins with.
type From int

const (
	FromPassing From = iota // the learner's from the lesson before if that passes, and else the course's
	FromCourse
	FromMine // the learner's, whether or not it passes
)

// An Opening says what a folder was given.
type Opening struct {
	Origin     string // such as "the game, the task and the tests"; empty if the folder was there already
	LeftBehind string // the folder of the learner's code that was not brought along, as it does not pass
	Backup     string // the folder with the files that were replaced
	Notice     string
}

// Start makes the item's folder if it has none, and makes the item the current one.
func (s Study) Start(ctx context.Context, it *course.Item, from From) (o Opening, err error) {
	if !s.Workspace.Started(it) {
		var files source.Files
		if files, o, err = s.firstFiles(ctx, it, from); err != nil {
			return o, err
		}
		if created, err := s.Workspace.Create(ctx, it, files); err != nil {
			return o, err
		} else if !created {
			o = Opening{}
		} else if err := s.record(ctx, it, files, false); err != nil {
			return o, err
		}
	}
	return o, s.Workspace.Update(ctx, func(p *workspace.Progress) { p.Current = it.ID })
}

// Reset starts an item again, after a backup.
func (s Study) Reset(ctx context.Context, it *course.Item, from From) (Opening, error) {
	files, o, err := s.firstFiles(ctx, it, from)
	if err != nil {
		return o, err
	}
	if o.Backup, err = s.replace(ctx, it, files, false); err != nil {
		return o, err
	}
	return o, s.Workspace.Update(ctx, func(p *workspace.Progress) {
		maps.DeleteFunc(p.Hints, func(key string, _ uint) bool { return key == it.ID || strings.HasPrefix(key, it.ID+" ") })
	})
}

// record notes what the item's folder has been given.
func (s Study) record(ctx context.Context, it *course.Item, files source.Files, isAnswer bool) error {
	content, err := it.Content()
	if err != nil {
		return err
	}
	handout := it.Handout(content, check.Own(content, files.Where(func(name string) bool { return name != "README.md" })))
	handout.Answer = isAnswer
	return s.Workspace.Update(ctx, func(p *workspace.Progress) { p.Handed[it.ID] = handout })
}

// Answer returns the item's content, unless it has no model answer, as after "kit -no-answers".
func Answer(it *course.Item) (*course.Content, error) {
	content, err := it.Content()
	if err == nil && it.Kind != course.Lesson && maps.Equal(content.Solution, content.Starter) {
		return nil, fmt.Errorf("this copy of the course has no model answer for %s", it.ID)
	}
	return content, err
}

// Solve puts the model answer in the item's folder, and returns the folder of the backup.
func (s Study) Solve(ctx context.Context, it *course.Item) (backup string, err error) {
	content, err := Answer(it)
	if err != nil {
		return "", err
	}
	files := content.Given.With(content.Solution)
	if it.Kind != course.Lesson {
		files["README.md"] = it.Text
	}
	return s.replace(ctx, it, files, true)
}

// replace puts files in the item's folder, and returns the folder of the backup, if it needed one.
func (s Study) replace(ctx context.Context, it *course.Item, files source.Files, isAnswer bool) (backup string, err error) {
	if backup, err = s.Workspace.Replace(ctx, it, files); err != nil {
		return backup, err
	}
	if err := s.record(ctx, it, files, isAnswer); err != nil {
		return backup, err
	}
	return backup, s.Workspace.Update(ctx, func(p *workspace.Progress) {
		p.Current = it.ID
		delete(p.Passed, it.ID)
	})
}

// firstFiles returns the files of a new folder.
func (s Study) firstFiles(ctx context.Context, it *course.Item, from From) (source.Files, Opening, error) {
	content, err := it.Content()
	if err != nil {
		return nil, Opening{}, err
	}
	var o Opening
	if err := it.Altered(); err != nil {
		o.Notice = err.Error() + "."
	}
	files, before := content.Given.With(content.Starter), it.Before()
	switch {
	case from == FromMine && before == nil:
		return nil, o, fmt.Errorf("only a lesson after the first can begin from your own code")
	case from == FromMine && !s.Workspace.Started(before):
		return nil, o, fmt.Errorf("you have no code from lesson %s: there is no %s", before.ID, s.Workspace.Folder(before))
	case it.Kind == course.Program:
		o.Origin = "the task. The code is yours to write"
		return source.Files{"README.md": it.Text}, o, nil
	case it.Kind != course.Lesson:
		o.Origin = "the game, the task and the tests"
		return files.With(source.Files{"README.md": it.Text}), o, nil
	case before == nil:
		o.Origin = "the tests. The rest is yours to write"
		return files, o, nil
	}
	o.Origin = fmt.Sprintf("the course's code from lesson %s and the new tests", before.ID)
	if from == FromCourse || !s.Workspace.Started(before) {
		return files, o, nil
	}
	if from == FromPassing {
		if passes, err := s.Passes(ctx, before); err != nil || !passes {
			o.LeftBehind = s.Workspace.Folder(before)
			return files, o, err
		}
	}
	own, err := s.Workspace.Read(before)
	o.Origin = fmt.Sprintf("your own code from lesson %s and the new tests", before.ID)
	return own.Unshared().Code().MovedTo(it.Folder).With(content.Given), o, err
}
