package main

import "math/rand/v2"

// A game is everything that changes while you play.
type game struct {
	board  board
	piece  piece // the falling piece, which is not in the board
	next   rune  // the kind of piece that comes after it
	random *rand.Rand
}

// newGame starts a game. The same seed always deals the same pieces.
func newGame(seed uint64) *game {
	g := &game{random: rand.New(rand.NewPCG(seed, 0))}
	g.next = g.deal()
	g.spawn()
	return g
}

// deal picks a kind of piece at random.
func (g *game) deal() rune {
	return rune(kinds[g.random.IntN(len(kinds))])
}

// spawn puts the next piece at the top of the well.
func (g *game) spawn() {
	g.piece = newPiece(g.next)
	g.next = g.deal()
}
