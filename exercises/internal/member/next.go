package member

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

// An action is what a folder needs.
type action int

const (
	nothing action = iota
	save
	fetch
	stuck // it should be saved, but the class will not take it
)

// need is the table in package classroom's comment, with one more row: where
// this computer has never exchanged a folder that the class has, the class's
// is fetched. What is here is then most often a starter, and it goes to a backup,
// unless it outranks the class's.
func (s *state) need(f folder) action {
	r, theirs := s.Folders[f.Folder], s.Versions[f.Folder]
	switch {
	case theirs == "" && f.version == "":
		return nothing
	case theirs != "" && (f.version == "" || r.Base == ""):
		return fetch
	case theirs != "" && theirs != f.version && f.version == r.Base:
		return fetch
	case theirs == f.version && progressSum(f.Work) == r.Progress:
		return nothing
	case s.refusal(f.Folder, f) != "":
		return stuck
	case theirs != "" && theirs != f.version && theirs != r.Base && theirs != r.Outranked:
		return fetch
	}
	return save
}

// refusal says why the class will not take f, whose record has this name. It is empty if the class may.
func (s *state) refusal(name string, f folder) string {
	if err := f.Check(); err != nil {
		return err.Error()
	}
	if r := s.Folders[name]; r.Refused == f.version {
		return r.Why
	}
	return ""
}

// request returns a request that only asks for a Reply.
func (s *state) request() *classroom.Request {
	q := &classroom.Request{}
	for _, note := range []Note{s.Comment, s.Feedback} {
		if note.Seen || note.Shown {
			q.Seen = append(q.Seen, note.ID)
		}
	}
	return q
}

// Hello returns the first request of a round. It is nil if the class has refused the code.
func (m Member) Hello() (*classroom.Request, error) {
	s, err := m.load()
	if err != nil || s.codeRefused() {
		return nil, err
	}
	return s.request(), nil
}

func (s *state) codeRefused() bool {
	return s.Trouble != nil && s.Trouble.Reason == classroom.WrongCode
}

// Next returns the next request of a round, or nil if there is nothing more to send or to fetch.
func (m Member) Next(ctx context.Context) (q *classroom.Request, err error) {
	err = m.update(ctx, func(s *state) (err error) {
		q, err = m.next(ctx, s)
		return err
	})
	return q, err
}

func (m Member) next(ctx context.Context, s *state) (*classroom.Request, error) {
	q := s.request()
	if s.Hand != nil || s.Doctor != nil {
		q.Hand, q.Doctor = s.Hand, s.Doctor
		return q, nil
	}
	folders, err := m.folders(ctx, s)
	if err != nil {
		return nil, err
	}
	if folders, err = m.retirePairs(s, folders); err != nil {
		return nil, err
	}
	if len(s.Checks) > 0 {
		// A verdict goes with its files, or else typing could keep it waiting for ever.
		q.Report = &s.Checks[0]
		it, err := m.Course.Item(q.Report.Item)
		folders = slices.DeleteFunc(folders, func(f folder) bool { return err != nil || f.Folder != it.Folder })
	}
	p, err := m.Workspace.Progress(ctx)
	if err != nil {
		return nil, err
	}
	move := m.move(s, p)
	turnedTo, _ := m.Course.Item(p.Current) // there may be none yet
	for _, f := range folders {
		r := s.Folders[f.Folder]
		switch s.need(f) {
		case fetch:
			q.Fetch, q.Report = f.Folder, nil
			r.Asked = time.Now()
			s.Folders[f.Folder] = r
			return q, nil
		case save:
			q.Save = &classroom.Save{Work: f.Work, Base: r.Base, Age: time.Since(f.edited)}
			theirs := s.Versions[f.Folder]
			r.Sent, r.Displaces = f.version, theirs != "" && theirs != r.Base && theirs != f.version
			s.Folders[f.Folder] = r
			if q.Report == nil && turnedTo != nil && turnedTo.Folder == f.Folder {
				q.Report = move // this may be the last request before the computer is shut
			}
			return q, nil
		case nothing:
			if f.version != "" && f.version != r.Base { // both computers have made the same change
				r.Base = f.version
				s.Folders[f.Folder] = r
			}
		}
	}
	if q.Report = cmp.Or(q.Report, move); q.Report == nil {
		return nil, nil
	}
	return q, nil
}

// move returns the report of where the learner is, or nil if the class knows that.
func (m Member) move(s *state, p workspace.Progress) *classroom.Report {
	at := placeOf(p, p.Current)
	if at.Item == "" || at == s.Reported {
		return nil
	}
	report := &classroom.Report{Item: at.Item, Hints: at.Hints}
	// The class knows no verdict from before the learner joined, or turned to this item.
	it, err := m.Course.Item(at.Item)
	if err == nil && at.Item != s.Reported.Item && m.Workspace.Status(p, it) == workspace.Passed {
		report.Verdict = &classroom.Verdict{Outcome: string(check.Passed), Summary: "at an earlier check."}
	}
	return report
}
