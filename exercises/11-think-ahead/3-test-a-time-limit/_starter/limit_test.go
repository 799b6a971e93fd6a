package main

import "context"

// A puppet is a bot whose marks a test makes up.
type puppet func(p piece) int

func (puppet) String() string { return "puppet" }

func (f puppet) mark(b board, p piece, next rune) int { return f(p) }

// likes returns a bot that wants the piece to land in column x.
func likes(x int) bot {
	return puppet(func(p piece) int {
		if p.x == x {
			return 1
		}
		return 0
	})
}

// ask asks the bots about an O, and returns the column of the plan, from 0 to 8.
func ask(ctx context.Context, bots ...bot) (int, error) {
	best, err := bestInTime(ctx, bots, board{}, newPiece('O'), 'T')
	return best.landed.x, err
}

func TestWithTimeToSpareTheLastBotWins(t *testing.T) {
	if x, err := ask(context.Background(), likes(3), likes(5)); x != 5 || err != nil {
		t.Errorf("got column %d and the error %v, want 5 and none", x, err)
	}
	// TODO: test the other three rules, here or in tests of their own.
}
