package member

import (
	"context"
	"encoding/json"
	"path"
	"reflect"
	"slices"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/layout"
)

// MaxAnswer is how many bytes of an answer are worth reading.
const MaxAnswer = 2 * classroom.MaxRequest

// An Answer is what came back over HTTP. It is the zero Answer if nothing did.
type Answer struct {
	Status int
	Body   string
}

// Away is the Reason for a request that the class did not answer.
const Away classroom.Reason = "away"

var (
	errAway     = &classroom.Refusal{Reason: Away, Message: "The class does not answer."}
	errNonsense = &classroom.Refusal{Reason: Away, Message: "The class's answer makes no sense, so nothing was taken from it."}
)

// reply returns the Reply to q, once all of it has been checked, or else why there is none.
func (a Answer) reply(q classroom.Request) (classroom.Reply, *classroom.Refusal) {
	var r classroom.Reply
	if a.Status != 200 {
		var refusal classroom.Refusal
		if json.Unmarshal([]byte(a.Body), &refusal) != nil || refusal.Reason == "" || refusal.Message == "" {
			return r, errAway
		}
		refusal.Message = fit(refusal.Message, 500)
		return r, &refusal
	}
	if len(a.Body) > MaxAnswer || json.Unmarshal([]byte(a.Body), &r) != nil || r.Learner == "" {
		return r, errAway // such as a network's page to sign in
	}
	if !answers(r, q) {
		return r, errNonsense
	}
	return r, nil
}

// answers reports whether r has what q asked for, and nothing that is unsafe to write.
func answers(r classroom.Reply, q classroom.Request) bool {
	for name := range r.Versions {
		if !classroom.ValidFolder(name) {
			return false
		}
	}
	isSound := func(w *classroom.Work, folder string) bool { return w.Folder == folder && w.Check() == nil }
	switch {
	case len(r.Versions) > classroom.MaxFolders:
		return false
	case q.Save != nil && r.Versions[q.Save.Folder] != q.Save.Version():
		return false
	case r.Displaced != nil && (q.Save == nil || !isSound(r.Displaced, q.Save.Folder)):
		return false
	case r.Fetched != nil:
		return isSound(r.Fetched, q.Fetch) && r.Fetched.Version() == r.Versions[q.Fetch]
	}
	return r.Versions[q.Fetch] == ""
}

// fit returns text that a terminal will not obey, with at most so many letters.
func fit(text string, most int) string {
	letters := []rune(layout.Printable(text))
	if len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return string(letters)
}

// Take acts on the answer to q. An error ends the round. It is a
// *classroom.Refusal if the class is away, or takes nothing just now.
func (m Member) Take(ctx context.Context, q classroom.Request, a Answer) error {
	r, refusal := a.reply(q)
	return m.update(ctx, func(s *state) error {
		if refusal == nil && r.Learner != s.Learner {
			refusal = &classroom.Refusal{Reason: classroom.WrongCode, Message: "Your code now belongs to someone else. Ask your teacher."}
		}
		if refusal != nil {
			return s.refuse(q, refusal)
		}
		s.Trouble = nil
		if q.Save != nil {
			s.Folders[q.Save.Folder] = record{Base: q.Save.Version(), Progress: progressSum(q.Save.Work)}
		}
		s.hear(r)
		s.done(q)
		err := m.apply(ctx, s, q, r)
		if err != nil { // nobody may be watching this round
			s.Trouble = &classroom.Refusal{Reason: classroom.Trouble, Message: fit("This computer could not take the class's answer: "+err.Error(), 500)}
		}
		return err
	})
}

func (m Member) apply(ctx context.Context, s *state, q classroom.Request, r classroom.Reply) error {
	switch {
	case r.Displaced != nil && r.Displaced.Version() != q.Save.Version():
		return m.keep(s, *r.Displaced)
	case r.Fetched != nil:
		return m.fetched(ctx, s, *r.Fetched, r.Age)
	case q.Backup != nil:
		s.Folders[path.Join(disk.Backups, q.Backup.Folder)] = record{Base: q.Backup.Version()}
	case q.Leaving:
		return m.erase(ctx, s)
	}
	return nil
}

// refuse notes a refusal. If it is only about what q held, the round goes on without that.
func (s *state) refuse(q classroom.Request, refusal *classroom.Refusal) error {
	setAside := func(name string, w classroom.Work) {
		r := s.Folders[name]
		r.Refused, r.Why = w.Version(), refusal.Message
		s.Folders[name] = r
	}
	isFinal := refusal.Reason == classroom.Invalid || refusal.Reason == classroom.TooLarge
	switch {
	case isFinal && q.Save != nil:
		setAside(q.Save.Folder, q.Save.Work)
	case isFinal && q.Backup != nil:
		setAside(path.Join(disk.Backups, q.Backup.Folder), *q.Backup)
	case isFinal && (q.Report != nil || q.Doctor != nil || q.Hand != nil):
		s.done(q)
	default:
		s.Trouble = refusal
		return refusal
	}
	return nil
}

// hear notes what every Reply says.
func (s *state) hear(r classroom.Reply) {
	s.Versions, s.HandUp, s.Paired = r.Versions, r.HandUp, r.Paired
	s.Comment.hear(r.Comment)
	s.Feedback.hear(r.Feedback)
	for name, old := range s.Folders {
		if old.Sent != "" && old.Sent == r.Versions[name] {
			if old.Displaces { // the answer that had the other version was lost
				s.tell(Change{Kind: Displaced, Folder: name})
			}
			s.Folders[name] = record{Base: old.Sent}
		}
	}
}

// done takes what q held out of what waits, unless something newer has its place.
func (s *state) done(q classroom.Request) {
	if reflect.DeepEqual(s.Hand, q.Hand) {
		s.Hand = nil
	}
	if reflect.DeepEqual(s.Doctor, q.Doctor) {
		s.Doctor = nil
	}
	if q.Report != nil {
		s.Reported = place{q.Report.Item, q.Report.Hints}
		s.Checks = slices.DeleteFunc(s.Checks, func(r classroom.Report) bool { return reflect.DeepEqual(r, *q.Report) })
	}
}
