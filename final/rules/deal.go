package rules

import "math/rand/v2"

// A dealer hands out pieces. Recordings depend on the order, so it must never change.
type dealer struct {
	queue  string // pieces to deal before any random one
	random *rand.Rand
	bagged bool // deal shuffled bags of all seven
	bag    [len(kinds)]byte
	left   int // how many pieces are still in the bag
}

// newDealer returns the dealer for a game.
func newDealer(s Setup) dealer {
	return dealer{
		queue:  s.Queue,
		random: rand.New(rand.NewPCG(s.Seed, 0)),
		bagged: s.Rules == Modern,
	}
}

// deal returns the next piece.
func (d *dealer) deal() Kind {
	if d.queue != "" {
		kind := Kind(d.queue[0])
		d.queue = d.queue[1:]
		return kind
	}
	if !d.bagged {
		return Kind(kinds[d.random.IntN(len(kinds))])
	}
	if d.left == 0 {
		d.left = copy(d.bag[:], kinds)
		d.random.Shuffle(len(d.bag), func(i, j int) {
			d.bag[i], d.bag[j] = d.bag[j], d.bag[i]
		})
	}
	kind := Kind(d.bag[len(d.bag)-d.left])
	d.left--
	return kind
}
