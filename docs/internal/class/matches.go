package class

import (
	"context"
	"net/http"
	"path/filepath"

	"example.com/blockfall/docs/internal/arena"
	"example.com/blockfall/docs/internal/ladder"
)

// openLadder gives the server its ladder, whose matches end with ctx.
func (s *server) openLadder(ctx context.Context, o Options) (err error) {
	s.ladder, err = ladder.Open(ctx, ladder.Config{
		File: filepath.Join(o.Dir, ladder.File),
		Name: s.nameOf,
		Bot:  arena.Bot(o.Root),
	})
	return err
}

func (s *server) nameOf(id string) string {
	for _, seat := range s.class.Seats() {
		if seat.ID == id {
			return seat.Name
		}
	}
	return ""
}

// identifyPlayer is an arena.Identify. A call for a match counts as one request.
func (s *server) identifyPlayer(r *http.Request, code string) (string, error) {
	learner, err := s.identify(r, code)
	if err != nil {
		return "", err
	}
	done, err := s.gate.admit(learner, s.now())
	if err != nil {
		return "", err
	}
	done(0)
	return learner.ID, nil
}
