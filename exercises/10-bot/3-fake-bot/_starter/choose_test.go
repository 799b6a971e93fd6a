package main

// samePlace reports whether two pieces cover the same cells.
func samePlace(a, b piece) bool {
	return slices.Equal(a.cells(), b.cells())
}

// expectPlan checks that two plans are the same.
func expectPlan(t *testing.T, got, want plan) {
	t.Helper()
	if got.turns != want.turns || got.shift != want.shift {
		t.Errorf("got turns %d and shift %d, want %d and %d", got.turns, got.shift, want.turns, want.shift)
	}
}

func TestChoose(t *testing.T) {
	var b board
	p := newPiece('T')
	// TODO: use a bot of your own, and test all four rules.
	expectPlan(t, choose(hasty{}, b, p, 'I'), allPlans(b, p)[0])
}
