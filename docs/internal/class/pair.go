package class

import (
	"errors"
	"fmt"
	"net/http"
	"slices"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
)

// pair makes a pair of the request's "id" and "partner". With no partner, it ends one.
func (s *server) pair(r *http.Request) (string, error) {
	seat, err := s.seat(r)
	if err != nil {
		return "", err
	}
	next := "learner?id=" + seat.ID
	if r.FormValue("partner") == "" {
		return next, s.class.Pair(seat.Learner, nil)
	}
	partner, err := s.seatWithID(r.FormValue("partner"))
	if err != nil {
		return "", err
	}
	if partner.ID == seat.ID {
		return "", errors.New("a pair needs two learners")
	}
	return next, s.class.Pair(seat.Learner, partner.Learner)
}

// An offer is the work that only one of a pair has. It is from before they were
// named, and only the teacher can tell whether they did it together.
type offer struct {
	From, To *folder.Learner
	Folders  []string
}

// offers returns what the teacher can give to either of a pair.
func (s *server) offers(a, b *folder.Learner) (all []offer, err error) {
	for _, o := range []offer{{From: a, To: b}, {From: b, To: a}} {
		if o.Folders, err = o.From.Unshared(o.To); err != nil {
			return nil, err
		}
		o.Folders = slices.DeleteFunc(o.Folders, func(name string) bool {
			work, err := o.From.Work(name)
			return err == nil && s.isStarter(work)
		})
		if len(o.Folders) > 0 {
			all = append(all, o)
		}
	}
	return all, nil
}

// give shares the request's "folder", from the learner "from" to their partner "to".
func (s *server) give(r *http.Request) (string, error) {
	from, err := s.seatWithID(r.FormValue("from"))
	if err != nil {
		return "", err
	}
	to := s.class.Partner(from.Learner)
	if to == nil || to.ID != r.FormValue("to") {
		return "", errors.New("those two are no longer a pair")
	}
	unshared, err := from.Unshared(to)
	if err != nil || !slices.Contains(unshared, r.FormValue("folder")) { // it was pressed twice
		return "", err
	}
	work, err := from.Work(r.FormValue("folder"))
	if err != nil {
		return "", err
	}
	return "", to.Share(classroom.Save{Work: work}, nil)
}

// share gives a save of l's, which replaced the files before, to their partner, if they
// have one. Only the teacher hears of a failure, since l's own work is safe. A starter is
// nobody's work, so it must not replace the partner's, or be offered as the pair's version.
func (s *server) share(l *folder.Learner, save classroom.Save, before map[string][]byte) {
	partner := s.class.Partner(l)
	if partner == nil || s.isStarter(save.Work) {
		return
	}
	err := partner.Share(save, before)
	if err != nil {
		err = fmt.Errorf("%s cannot be given the work of %s: %w", partner.Name, l.Name, err)
	}
	s.note(partner.ID, err)
}

// lead gives a report of l's to their partner, if they have one, so that either
// code brings the pair back to where it was.
func (s *server) lead(l *folder.Learner, report classroom.Report) {
	partner, it := s.class.Partner(l), s.item(report.Item)
	if partner == nil || it == nil {
		return
	}
	if err := partner.Follow(l, it, report, s.now()); err != nil {
		s.note(partner.ID, fmt.Errorf("%s cannot be given the place of %s: %w", partner.Name, l.Name, err))
	}
}

func (s *server) isStarter(w classroom.Work) bool {
	return slices.ContainsFunc(s.items, func(it *course.Item) bool {
		return it.Folder == w.Folder && w.IsStarter(it)
	})
}
