package ui

import "testing"

func TestWaitHoldsThePositionBeforeAndAfterTheMoves(t *testing.T) {
	a := loaded(t, "rules: classic\nqueue: O\nmoves: wait 100 left", Options{Wait: true})
	start := a.game.Piece()
	if got := a.do("60000").game.Piece(); got != start || a.hidden() {
		t.Errorf("before a key: got %v and hidden %t, want %v in view", got, a.hidden(), start)
	}
	want := start
	want.X--
	if got := a.do("right 60000").game.Piece(); got != want {
		t.Errorf("after one key: got %v, want %v", got, want)
	}
	want.Y++
	if got := a.do("right 900").game.Piece(); got != want {
		t.Errorf("after two keys: got %v, want %v", got, want)
	}
}
