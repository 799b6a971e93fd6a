package main

import (
	"cmp"
	"context"
	"errors"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/study"
	"example.com/blockfall/exercises/internal/workspace"
)

// A session is one request in progress.
type session struct {
	request
	*reply
	study.Study
	item *course.Item
}

// commands need the learner's workspace. After each, the page is told what passes.
var commands = map[string]func(session, context.Context) error{
	"start":    session.start,
	"reset":    session.reset,
	"solution": session.solution,
	"check":    session.check,
	"play":     session.play,
	"match":    session.match,
	"test":     session.test,
	"format":   session.format,
	"hint":     session.hint,
	"compare":  session.compare,
	"trace":    session.trace,
	"doc":      session.doc,
	"save":     session.save,
	"open":     session.open,
	"features": session.features,
	"export":   session.export,
}

func do(ctx context.Context, c *course.Course, q request, r *reply) error {
	it, err := c.Item(q.ID)
	if err != nil {
		return err
	}
	ws := workspace.Workspace{Dir: "workspace", Notify: func(message string) { r.say("%s", message) }}
	s := session{q, r, study.Study{Course: c, Workspace: ws, Toolchain: tools{}}, it}
	switch q.Command { // the first two have all that they need in the request
	case "syntax":
		s.syntax()
		return nil
	case "report":
		s.report()
		return nil
	case "class": // it runs while the learner types, so it says what passes only for work that it brings
		return s.class(ctx)
	}
	command, known := commands[q.Command]
	if !known {
		return errors.New("this page is newer than its tools: load the page again")
	}
	if err := command(s, ctx); err != nil {
		return err
	}
	return s.notePasses(ctx, it, it.Before()) // starting a lesson checks the one before
}

// notePasses tells the page whether these items have passed.
func (s session) notePasses(ctx context.Context, items ...*course.Item) error {
	p, err := s.Workspace.Progress(ctx)
	for _, it := range items {
		if it != nil {
			s.Passed[it.ID] = s.Workspace.Status(p, it) == workspace.Passed
			s.Once[it.ID] = p.Passed[it.ID] != ""
		}
	}
	return err
}

func (s session) start(ctx context.Context) error {
	o, err := s.Start(ctx, s.item, study.FromPassing)
	s.sayOpening(o, err)
	return err
}

func (s session) reset(ctx context.Context) error {
	o, err := s.Reset(ctx, s.item, map[string]study.From{"course": study.FromCourse, "mine": study.FromMine}[s.From])
	s.sayOpening(o, err)
	return err
}

func (s session) sayOpening(o study.Opening, err error) {
	if o.Origin != "" && err == nil {
		s.say("You start with %s.", o.Origin)
	}
	if o.LeftBehind != "" && err == nil {
		s.say("Your own code does not pass lesson %s yet, and it is still there. Once it passes, Start again, under More, brings it along.", s.item.Before().ID)
	}
	s.sayBackup(s.item, o.Backup)
}

func (s session) sayBackup(it *course.Item, backup string) {
	if backup != "" && it.Folder == s.item.Folder {
		s.say("The files that were replaced are in a backup, under More.")
	} else if backup != "" {
		s.say("The files of %s that were replaced are in a backup, under More on its page.", it.Folder)
	}
}

// ready starts the item if need be, and puts back the course's files that it lacks.
func (s session) ready(ctx context.Context) error {
	if err := s.start(ctx); err != nil {
		return err
	}
	return s.Restore(ctx, s.item)
}

func (s session) check(ctx context.Context) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	result, err := s.Check(ctx, s.item)
	if err != nil {
		return err
	}
	s.member().NoteCheck(ctx, s.item, result.Verdict) // a failure must not hide the verdict, and the row for the class shows it
	s.Answer = &answer{Outcome: result.Outcome, Word: result.Word(), Title: s.item.String(), Text: result.String()}
	s.Marks = marksOf(result.Verdict)
	if result.Outcome != check.Passed {
		s.Answer.About = source.Short(cmp.Or(result.Function, result.Next.Name))
		s.Answer.ways = s.waysFrom(result.Verdict)
		return nil
	}
	if s.item.Kind != course.Lesson && s.item.HasAnswer() {
		s.Answer.Rungs = []rung{{Label: "Compare with the model answer", Command: "compare"}}
	}
	next, _, err := s.Next(ctx)
	if next != nil {
		s.Answer.Next = linkTo(next)
	}
	return err
}

func (s session) solution(ctx context.Context) error {
	backup, err := s.Solve(ctx, s.item)
	if err == nil {
		s.say("These files are now the model answer.")
	}
	s.sayBackup(s.item, backup)
	return err
}
