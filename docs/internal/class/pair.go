package class

import (
	"errors"
	"fmt"
	"net/http"

	"example.com/blockfall/docs/internal/class/folder"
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
	if err := s.class.Pair(seat.Learner, partner.Learner); err != nil {
		return "", err
	}
	return next, errors.Join(s.shareCurrent(seat.Learner), s.shareCurrent(partner.Learner))
}

// shareCurrent shares what l is working on now, since the teacher may hear of a
// pair only after its last save. Earlier work stays l's alone.
func (s *server) shareCurrent(l *folder.Learner) error {
	status := l.Status()
	it := s.item(status.Item)
	if it == nil || !status.Here(s.now()) {
		return nil
	}
	work, err := l.Work(it.Folder)
	if err == nil && len(work.Files) > 0 {
		s.share(l, classroom.Save{Work: work})
	}
	return err
}

// share gives a save of l's to their partner, if they have one. Only the teacher
// hears of a failure, since l's own work is safe.
func (s *server) share(l *folder.Learner, save classroom.Save) {
	partner := s.class.Partner(l)
	if partner == nil {
		return
	}
	err := partner.Share(save)
	if err != nil {
		err = fmt.Errorf("%s cannot be given the work of %s: %w", partner.Name, l.Name, err)
	}
	s.note(partner.ID, err)
}
