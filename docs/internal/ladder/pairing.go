package ladder

import (
	"slices"
	"time"
)

// patience is how long a learner waits for someone new, before they get an
// opponent whom they have met, or else the bot.
const patience = 15 * time.Second

// A waiter is a learner who is ready for an opponent.
type waiter struct {
	*side
	since  time.Time
	paired chan struct{} // closed when the referee has taken over the seat
	done   chan struct{} // closed when the referee has left it
}

// A history is the results that count, from the oldest.
type history []Result

// opponents returns everyone whom a learner has played, in order.
func (h history) opponents(learner string) []string {
	var ids []string
	for _, r := range h {
		switch learner {
		case r.Winner:
			ids = append(ids, r.Loser)
		case r.Loser:
			ids = append(ids, r.Winner)
		}
	}
	return ids
}

// A score is one learner's part of a history.
type score struct{ won, drawn, lost int }

func (h history) score(learner string) score {
	var s score
	for _, r := range h {
		switch {
		case learner != r.Winner && learner != r.Loser:
		case r.Why == Draw:
			s.drawn++
		case learner == r.Winner:
			s.won++
		default:
			s.lost++
		}
	}
	return s
}

// choose returns the best opponent for w among the others, or nil if there is
// none. That is someone new, or else whoever w met longest ago. Of those who
// are new, it is the nearest in wins.
func (h history) choose(w *waiter, waiting []*waiter) *waiter {
	met := h.opponents(w.learner)
	wins := h.score(w.learner).won
	cost := func(other *waiter) []int {
		lastMet := 0
		for i, id := range met {
			if id == other.learner {
				lastMet = i + 1
			}
		}
		gap := h.score(other.learner).won - wins
		return []int{lastMet, max(gap, -gap)}
	}
	others := slices.DeleteFunc(slices.Clone(waiting), func(other *waiter) bool { return other == w })
	if len(others) == 0 {
		return nil
	}
	return slices.MinFunc(others, func(a, b *waiter) int { return slices.Compare(cost(a), cost(b)) })
}

// nextPair returns two who should play now, if there are any. The longest
// waiting comes first. If second is nil, first plays the bot.
func (h history) nextPair(waiting []*waiter) (first, second *waiter) {
	for _, w := range waiting {
		other := h.choose(w, waiting)
		isNew := other != nil && !slices.Contains(h.opponents(w.learner), other.learner)
		if isNew || time.Since(w.since) >= patience {
			return w, other
		}
	}
	return nil, nil
}
