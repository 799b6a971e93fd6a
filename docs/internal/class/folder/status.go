package folder

import (
	"cmp"
	"maps"
	"strings"
	"time"
	"unicode"

	"example.com/blockfall/exercises/course/classroom"
)

// A Status is the text of learner.json. It is the learner's own report, and never a mark.
type Status struct {
	ID   string `json:"id"`
	Name string `json:"name"`

	Partner  string   `json:"partner,omitempty"`  // the ID of the other in a pair
	Partners []string `json:"partners,omitempty"` // all that they have had, whose work grade does not call a copy

	Heard  time.Time `json:"heard,omitzero"` // the last request; zero until the learner joins
	Left   bool      `json:"left,omitempty"`
	Doctor string    `json:"doctor,omitempty"` // what is wrong with their computer

	Item    string             `json:"item,omitempty"`
	Section string             `json:"section,omitempty"` // the last that a verdict has named; a compile error names none
	Hints   int                `json:"hints,omitempty"`
	Verdict *classroom.Verdict `json:"verdict,omitempty"` // on Item
	Further time.Time          `json:"further,omitzero"`  // when they last got further
	Best    map[string]int     `json:"best,omitempty"`    // by ID, the most that a verdict has Reached, or passed

	Raised   time.Time `json:"raised,omitzero"` // zero while the hand is down
	Question string    `json:"question,omitempty"`

	Comment     classroom.Note `json:"comment,omitzero"`
	CommentSeen bool           `json:"commentSeen,omitempty"`
}

// passed is further than any part of a lesson.
const passed = 1 << 20

// After this long with no word, a learner is taken to have gone. It is long,
// because a terminal says nothing between two checks.
const sitting = time.Hour

// Here reports whether the learner is at work.
func (s Status) Here(now time.Time) bool { return !s.Left && now.Sub(s.Heard) < sitting }

// Beside returns the status of one of a pair. While only the partner's code is in use,
// they are here too, and only the partner's status has the place and the verdict.
func (s Status) Beside(partner Status, now time.Time) Status {
	if s.Comment.ID == partner.Comment.ID && partner.CommentSeen {
		s.CommentSeen = true
	}
	if !s.Here(now) && partner.Here(now) {
		s.Heard, s.Left, s.Further = partner.Heard, false, partner.Further
		s.Item, s.Section, s.Verdict = "", "", nil
		s.Raised, s.Doctor = time.Time{}, ""
	}
	return s
}

// Passes reports whether the last verdict was a pass.
func (s Status) Passes() bool { return s.Verdict != nil && s.Verdict.Outcome == "passed" }

// after returns the status once the class has heard req.
func (s Status) after(req classroom.Request, now time.Time) Status {
	// One who leaves an old computer may be at work on another, whose page soon speaks.
	stayed := s.Left && now.Sub(s.Heard) < time.Minute
	if !s.Here(now) && !stayed { // nobody has been stuck, or has held their hand up, since last week
		s.Further = now
		s.Raised, s.Question = time.Time{}, ""
	}
	s.Heard, s.Left = now, req.Leaving
	if req.Report != nil {
		s.report(*req.Report, now)
	}
	if req.Doctor != nil {
		s.Doctor = short(req.Doctor.Problem, 500)
	}
	if req.Leaving { // the fault was that computer's
		s.Doctor = ""
	}
	if hand := req.Hand; hand != nil && !hand.Up {
		s.Raised, s.Question = time.Time{}, ""
	} else if hand != nil {
		s.Question = short(hand.Text, classroom.MaxText)
		if s.Raised.IsZero() { // asking again loses nobody their turn
			s.Raised = now
		}
	}
	for _, id := range req.Seen {
		s.CommentSeen = s.CommentSeen || id != "" && id == s.Comment.ID
	}
	return s
}

// report notes where the learner is. To get further is to turn to another item,
// to come to a part of a lesson for the first time, or to pass.
func (s *Status) report(r classroom.Report, now time.Time) {
	if r.Item != s.Item {
		s.Item, s.Further = r.Item, now
		s.Section, s.Verdict = "", nil
	}
	s.Hints = min(max(r.Hints, 0), 999)
	if r.Verdict == nil {
		return
	}
	if s.Passes() && r.Verdict.Outcome != "passed" { // they were not stuck until now
		s.Further = now
	}
	s.Verdict = shortVerdict(*r.Verdict)
	reached := min(r.Verdict.Reached, passed-1)
	s.Section = cmp.Or(s.Verdict.Section.Title, s.Section)
	if s.Passes() {
		reached, s.Section = passed, ""
	}
	if reached > s.Best[r.Item] {
		best := map[string]int{} // the old map is shared with copies of the status
		maps.Copy(best, s.Best)
		best[r.Item] = reached
		s.Best, s.Further = best, now
	}
}

func shortVerdict(v classroom.Verdict) *classroom.Verdict {
	lines := []*string{&v.Outcome, &v.Summary, &v.Test, &v.Function, &v.Place.File, &v.Section.Title, &v.Next.Name, &v.Next.File}
	v.Problems = append([]classroom.Problem(nil), v.Problems[:min(len(v.Problems), 5)]...)
	for i := range v.Problems {
		lines = append(lines, &v.Problems[i].Message, &v.Problems[i].Place.File)
	}
	for _, line := range lines {
		*line = short(*line, 200)
	}
	v.Detail = short(v.Detail, 4000)
	return &v
}

// short cuts text to a number of letters, and takes out those that a terminal
// would obey or that would turn a line around.
func short(text string, most int) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			continue
		}
		if most--; most < 0 {
			return out.String() + "..."
		}
		out.WriteRune(r)
	}
	return out.String()
}
