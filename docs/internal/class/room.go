package class

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"example.com/blockfall/docs/internal/arena"
	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course/classroom"
)

// room returns the handler of the room's address.
func (s *server) room() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.book)
	mux.HandleFunc("GET "+classroom.Path, func(w http.ResponseWriter, r *http.Request) {
		sendJSON(w, http.StatusOK, classroom.Hello{Class: true})
	})
	mux.HandleFunc("POST "+classroom.Path, s.exchange)
	mux.Handle("GET "+classroom.MatchPath, arena.Room(s.ladder, s.identifyPlayer))
	return mux
}

// exchange answers a learner's computer. Another site's page cannot send a code:
// a browser asks first whether it may set that header, and is never told yes.
func (s *server) exchange(w http.ResponseWriter, r *http.Request) {
	control := http.NewResponseController(w)
	deadline := time.Now().Add(2 * time.Minute) // a laptop that is shut half-way holds nothing for long
	control.SetReadDeadline(deadline)
	control.SetWriteDeadline(deadline)
	defer control.SetWriteDeadline(time.Time{}) // the connection's next request may wait for a build

	learner, err := s.identify(r, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	if err != nil {
		refuse(w, err)
		return
	}
	done, err := s.gate.admit(learner, s.now())
	if err != nil {
		refuse(w, err)
		return
	}
	size := 0
	defer func() { done(size) }()
	body, err := readBody(w, r)
	size += len(body)
	if err != nil {
		refuse(w, err)
		return
	}
	reply, err := s.answer(learner, body)
	if err != nil {
		refuse(w, err)
		return
	}
	size += sendJSON(w, http.StatusOK, reply)
}

var errTooLarge = classroom.Refuse(classroom.TooLarge, "The class takes at most %d MiB at a time.", classroom.MaxRequest>>20)

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > classroom.MaxRequest {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, classroom.MaxRequest))
	if errors.As(err, new(*http.MaxBytesError)) {
		return body, errTooLarge
	}
	return body, err
}

func (s *server) answer(l *folder.Learner, body []byte) (classroom.Reply, error) {
	var req classroom.Request
	if err := json.Unmarshal(body, &req); err != nil {
		return classroom.Reply{}, classroom.Refuse(classroom.Invalid, "The class does not understand this request. Use the same version of the course as your teacher.")
	}
	paired := s.class.Partner(l) != nil
	var before map[string][]byte
	if paired && req.Save != nil {
		before, _ = l.Files(req.Save.Folder) // Answer reports a failure
	}
	reply, err := l.Answer(req, s.now())
	reply.Paired = paired
	switch {
	case err == nil && req.Save != nil:
		s.note(l.ID, nil)
		s.share(l, *req.Save, before)
	case err != nil && !errors.As(err, new(*classroom.Refusal)):
		s.note(l.ID, fmt.Errorf("the work of %s cannot be saved or read: %w", l.Name, err))
	}
	if err == nil && req.Report != nil {
		s.lead(l, *req.Report)
	}
	return reply, err
}

var statuses = map[classroom.Reason]int{
	classroom.WrongCode: http.StatusUnauthorized,
	classroom.Invalid:   http.StatusBadRequest,
	classroom.TooLarge:  http.StatusRequestEntityTooLarge,
	classroom.TooFast:   http.StatusTooManyRequests,
	classroom.Trouble:   http.StatusServiceUnavailable,
}

// refuse never sends the text of any other error, which may have a name in it.
func refuse(w http.ResponseWriter, err error) {
	refusal := &classroom.Refusal{Reason: classroom.Trouble, Message: "The teacher's computer cannot save just now. Its disk may be full. Your work is still on this computer."}
	errors.As(err, &refusal)
	sendJSON(w, statuses[refusal.Reason], refusal)
}

// sendJSON returns how many bytes it has sent.
func sendJSON(w http.ResponseWriter, status int, value any) int {
	data, _ := json.Marshal(value) // the protocol's types cannot fail
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	w.Write(data)
	return len(data)
}
