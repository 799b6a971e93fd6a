package ladder

import (
	"cmp"
	"slices"
)

// A View is the ladder as the projector may show it.
type View struct {
	Settings Settings    `json:"settings"`
	Rungs    []Rung      `json:"rungs"` // from the top
	Matches  []LiveMatch `json:"matches"`
	Waiting  int         `json:"waiting"`
	Unsaved  string      `json:"unsaved,omitempty"` // why the last result is not on the disk
}

// A Rung is one learner's place.
type Rung struct {
	Place int    `json:"place"` // the same for those who are level
	Name  string `json:"name"`
	Won   int    `json:"won"`
	Drawn int    `json:"drawn"`
	Lost  int    `json:"lost"`
}

// A LiveMatch is being played.
type LiveMatch struct {
	Number int         `json:"number"`
	Sides  [2]LiveSide `json:"sides"`
}

// A LiveSide is one player of a LiveMatch.
type LiveSide struct {
	Name string `json:"name"`
	Well string `json:"well"` // as in the protocol
	Sent int    `json:"sent"` // rows of garbage
}

// View returns the ladder as it is now.
func (l *Ladder) View() View {
	l.mu.Lock()
	defer l.mu.Unlock()
	v := View{Settings: l.settings, Rungs: l.rungs(), Matches: []LiveMatch{}, Waiting: len(l.waiting)}
	if l.unsaved != nil {
		v.Unsaved = l.unsaved.Error()
	}
	for _, m := range l.matches {
		v.Matches = append(v.Matches, l.live(m))
	}
	return v
}

func (l *Ladder) live(m *match) LiveMatch {
	live := LiveMatch{Number: m.number}
	for i, s := range m.sides {
		name := l.shown(s.learner)
		m.mu.Lock()
		live.Sides[i] = LiveSide{name, s.well, s.sent}
		m.mu.Unlock()
	}
	return live
}

// rungs puts the most wins first, and then the fewest losses.
func (l *Ladder) rungs() []Rung {
	h := history(l.record.counted(l.settings.Bots))
	rungs := []Rung{}
	for _, learner := range l.record.Players {
		s := h.score(learner)
		if (s != score{} || l.present[learner]) && l.config.Name(learner) != "" {
			rungs = append(rungs, Rung{Name: l.shown(learner), Won: s.won, Drawn: s.drawn, Lost: s.lost})
		}
	}
	order := func(a, b Rung) int { return cmp.Or(b.Won-a.Won, a.Lost-b.Lost) }
	slices.SortStableFunc(rungs, order)
	for i := range rungs {
		rungs[i].Place = i + 1
		if i > 0 && order(rungs[i-1], rungs[i]) == 0 {
			rungs[i].Place = rungs[i-1].Place
		}
	}
	return rungs
}

// shown is the only way by which a name leaves the ladder.
func (l *Ladder) shown(learner string) string {
	switch {
	case learner == "":
		return "Gopher the bot"
	case l.settings.Names:
		return cmp.Or(l.config.Name(learner), l.record.animal(learner))
	}
	return l.record.animal(learner)
}
