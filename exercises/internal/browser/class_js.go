package main

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/member"
	"example.com/blockfall/exercises/internal/workspace"
)

// A classRequest is one step of the page's class.js. That script carries the
// requests to the class, so that a check never waits for the network.
type classRequest struct {
	Do      string
	Slip    member.Slip     // for code and join
	Asked   string          // for take: the request, as JSON
	Answer  member.Answer   // for take and join
	Mine    bool            // for join
	Leaving bool            // for take
	Hand    classroom.Hand  // for hand
	Changes []member.Change // for shown
	Notes   []string        // for seen and shown
}

// A classReply is how the learner stands after a step.
type classReply struct {
	Joined bool   `json:"joined"`
	Kept   bool   `json:"kept"` // join has found work that someone else has kept
	Code   string `json:"code"`
	Hello  string `json:"hello"` // the request that starts a round, as JSON; empty if none may be sent
	Next   string `json:"next"`  // the round's next request; empty at its end
	member.Status

	Current *link            `json:"current,omitempty"`
	Pages   map[string]*link `json:"pages,omitempty"` // by folder, if there are Changes
}

func (s session) member() member.Member {
	return member.Member{Course: s.Course, Workspace: s.Workspace}
}

func (s session) class(ctx context.Context) (err error) {
	m, q := s.member(), s.Class
	s.Standing = &classReply{}
	switch q.Do {
	case "code":
		s.Standing.Code, err = member.ParseCode(q.Slip.Code)
		return err
	case "join":
		err = m.Join(ctx, q.Slip, q.Answer, q.Mine)
		if errors.Is(err, member.ErrKept) {
			s.Standing.Kept = true
			return nil
		}
		if errors.Is(err, member.ErrOtherLearner) {
			err = errors.New("someone else has not left the class in this browser. Press Cancel and then Leave, which keeps their work safe. Then join")
		}
	case "open":
		err = s.forgetOldNews(ctx)
	case "take":
		err = s.takeAnswer(ctx)
	case "hand":
		err = m.NoteHand(ctx, q.Hand)
	case "seen":
		err = m.Seen(ctx, q.Notes...)
	case "shown":
		err = m.Shown(ctx, q.Changes, q.Notes...)
	case "stop":
		err = m.Stop(ctx)
	}
	if !m.Joined() {
		return err
	}
	return errors.Join(err, s.describeClass(ctx))
}

// forgetOldNews drops what an earlier page said had come, since the class may have
// newer work by now. A clash and a pair's version wait until they are closed.
func (s session) forgetOldNews(ctx context.Context) error {
	m := s.member()
	if !m.Joined() {
		return nil
	}
	status, err := m.Status(ctx)
	old := slices.DeleteFunc(status.Changes, func(c member.Change) bool {
		return c.Kind != member.Brought || strings.HasSuffix(c.Folder, classroom.PairEnding)
	})
	if err != nil || len(old) == 0 {
		return err
	}
	return m.Shown(ctx, old)
}

// takeAnswer acts on the class's answer, and finds the next request.
func (s session) takeAnswer(ctx context.Context) error {
	m := s.member()
	var asked classroom.Request
	if err := json.Unmarshal([]byte(s.Class.Asked), &asked); err != nil {
		return err
	}
	if err := m.Take(ctx, asked, s.Class.Answer); errors.As(err, new(*classroom.Refusal)) {
		return nil // the status has it
	} else if err != nil {
		return err
	}
	if asked.Fetch != "" {
		items, err := s.Course.Items()
		if err := errors.Join(err, s.notePasses(ctx, items...)); err != nil {
			return err
		}
	}
	// A page has no command for turning to an item, so an edit that is saved does that.
	if w := asked.Save; w != nil && w.Folder == s.item.Folder && w.Base != "" && w.Base != w.Version() && s.Workspace.Current() != s.item.ID {
		if err := s.Workspace.Update(ctx, func(p *workspace.Progress) { p.Current = s.item.ID }); err != nil {
			return err
		}
	}
	next := m.Next
	if s.Class.Leaving {
		next = m.NextToLeave
	}
	q, err := next(ctx)
	s.Standing.Next = encode(q)
	return err
}

func (s session) describeClass(ctx context.Context) error {
	m, r := s.member(), s.Standing
	r.Joined = true
	slip, err := m.Slip()
	if err != nil {
		return err
	}
	hello, err := m.Hello()
	if err != nil {
		return err
	}
	r.Code, r.Hello = slip.Code, encode(hello)
	if r.Status, err = m.Status(ctx); err != nil {
		return err
	}
	if it, err := s.Course.Item(s.Workspace.Current()); err == nil {
		r.Current = linkTo(it)
	}
	if len(r.Changes) == 0 {
		return nil
	}
	r.Pages = map[string]*link{}
	items, err := s.Course.Items()
	for _, it := range items {
		r.Pages[it.Folder] = linkTo(it)
		r.Pages[it.Folder+classroom.PairEnding] = linkTo(it)
	}
	return err
}

func encode(q *classroom.Request) string {
	if q == nil {
		return ""
	}
	data, _ := json.Marshal(q) // it has only text, bytes, numbers and truth values
	return string(data)
}
