package class

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course"
)

// A state is what a tile says first. Its text is also a class in class.css.
type state string

const (
	asking   state = "asking"
	unwell   state = "unwell" // doctor has failed
	stuck    state = "stuck"
	working  state = "working"
	passing  state = "passing"
	gone     state = "gone"
	unjoined state = "unjoined"
)

// urgency has the states in the order of the board.
var urgency = []state{asking, unwell, stuck, working, passing, gone, unjoined}

// stuckAfter is how long a learner may try before they count as stuck.
const stuckAfter = 5 * time.Minute

// A tile is what the board shows of a learner.
type tile struct {
	folder.Status
	learner *folder.Learner

	State   state
	With    *folder.Learner // their partner, or nil
	At      *course.Item    // nil until they report one
	Minutes int             // since they last got further
	Waited  int             // minutes with their hand up
}

func (s *server) tile(l *folder.Learner, now time.Time) tile {
	status, partner := l.Status(), s.class.Partner(l)
	if partner != nil {
		status = status.Beside(partner.Status(), now)
	}
	t := tile{Status: status, learner: l, With: partner, At: s.item(status.Item)}
	t.Minutes = int(now.Sub(status.Further).Minutes())
	switch {
	case status.Heard.IsZero():
		t.State = unjoined
	case !status.Here(now):
		t.State = gone
	case !status.Raised.IsZero():
		t.State, t.Waited = asking, int(now.Sub(status.Raised).Minutes())
	case status.Doctor != "":
		t.State = unwell
	case status.Passes():
		t.State = passing
	case t.With != nil && t.At == nil: // the partner's tile shows how they are doing
		t.State = working
	case now.Sub(status.Further) >= stuckAfter:
		t.State = stuck
	default:
		t.State = working
	}
	return t
}

// Present reports whether the learner is at work.
func (t tile) Present() bool { return t.State != gone && t.State != unjoined }

// since returns when the learner began to need the teacher. It is zero for those
// who do not, so that their tiles stay in place.
func (t tile) since() time.Time {
	switch t.State {
	case asking:
		return t.Raised
	case stuck:
		return t.Further
	}
	return time.Time{}
}

// tiles returns everyone's, with those who have needed the teacher longest first.
func (s *server) tiles() []tile {
	var tiles []tile
	now := s.now()
	for _, seat := range s.class.Seats() {
		tiles = append(tiles, s.tile(seat.Learner, now))
	}
	slices.SortStableFunc(tiles, func(a, b tile) int {
		return cmp.Or(slices.Index(urgency, a.State)-slices.Index(urgency, b.State), a.since().Compare(b.since()))
	})
	return tiles
}

// A snag is what a learner is stuck on. Only one of Name and Text is set.
type snag struct {
	Item string
	Name string // of a function or another declaration
	Text string // the compiler's message, or the verdict's summary
}

// snag returns false for a learner who is getting on.
func (t tile) snag() (snag, bool) {
	v := t.Verdict
	switch {
	case v == nil || t.Passes() || !t.Present():
		return snag{}, false
	case v.Function != "":
		return snag{Item: t.Item, Name: v.Function}, true
	case len(v.Problems) > 0:
		return snag{Item: t.Item, Text: v.Problems[0].Message}, true
	case v.Outcome == "unfinished" && t.State == working: // they are only half-way
		return snag{}, false
	case v.Next.Name != "":
		return snag{Item: t.Item, Name: v.Next.Name}, true
	}
	return snag{Item: t.Item, Text: v.Summary}, true
}

// A crowd is the learners who have one snag.
type crowd struct {
	snag
	Count int
}

// crowds returns the largest crowds of two or more, the largest first.
func crowds(tiles []tile) []crowd {
	counts := map[snag]int{}
	for _, t := range tiles {
		if snag, has := t.snag(); has {
			counts[snag]++
		}
	}
	var all []crowd
	for snag, count := range counts {
		if count > 1 {
			all = append(all, crowd{snag, count})
		}
	}
	slices.SortFunc(all, func(a, b crowd) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Item, b.Item), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Text, b.Text))
	})
	return all[:min(len(all), 5)]
}

type boardPage struct {
	Tiles    []tile
	Present  int
	Crowds   []crowd
	Rooms    []string
	Alone    bool
	Troubles []string
}

func (s *server) board(*http.Request) (any, error) {
	page := boardPage{Tiles: s.tiles(), Rooms: s.rooms, Alone: s.alone(), Troubles: s.allTroubles()}
	page.Crowds = crowds(page.Tiles)
	for _, t := range page.Tiles {
		if t.Present() {
			page.Present++
		}
	}
	return page, nil
}
