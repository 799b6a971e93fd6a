package main

//blockfall:delete TestChoose

// A fake is a bot whose marks come from a function.
type fake struct {
	opinion func(b board, p piece, next rune) int
}

func (fake) String() string { return "fake" }

func (f fake) mark(b board, p piece, next rune) int { return f.opinion(b, p, next) }

func TestEveryPlanCanWin(t *testing.T) {
	var b board
	for _, favourite := range allPlans(b, newPiece('T')) {
		who := fake{func(b board, p piece, next rune) int {
			if samePlace(p, favourite.landed) {
				return -1
			}
			return p.x - 100
		}}
		expectPlan(t, choose(who, b, newPiece('T'), 'I'), favourite)
	}
}

func TestTheFirstOfEqualMarksWins(t *testing.T) {
	var b board
	who := fake{func(b board, p piece, next rune) int { return 5 }}
	expectPlan(t, choose(who, b, newPiece('T'), 'I'), allPlans(b, newPiece('T'))[0])
}

func TestTheBotSeesTheBoardAndNext(t *testing.T) {
	var pile board
	pile[boardHeight-1][0] = 'J'
	who := fake{func(b board, p piece, next rune) int {
		if b != pile {
			t.Fatal("the bot got another board, want the one that choose was given")
		}
		if next != 'I' {
			t.Fatalf("the bot got %q as next, want 'I'", next)
		}
		return 0
	}}
	choose(who, pile, newPiece('T'), 'I')
}
