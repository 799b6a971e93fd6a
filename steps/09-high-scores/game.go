package main

import (
	"math/rand/v2"
	"time"
)

// A game is everything that changes while you play.
type game struct {
	board   board
	piece   piece // the falling piece, which is not in the board
	next    rune  // the kind of piece that comes after it
	random  *rand.Rand
	state   state
	curtain int // how many rows are covered at the top, and at the bottom
	score   int
	lines   int  // how many rows have been cleared
	noted   bool // the high scores have seen the end of this game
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
// If there is no room for it, the game is over.
func (g *game) spawn() {
	g.piece = newPiece(g.next)
	g.next = g.deal()
	if !g.board.fits(g.piece) {
		g.state = closing
	}
}

// interval returns the time from one tick to the next.
func (g *game) interval() time.Duration {
	if g.state == closing {
		return 80 * time.Millisecond
	}
	return fallInterval(g.level())
}

// tick is what the game does by itself as time passes.
func (g *game) tick() {
	switch g.state {
	case playing:
		g.fall()
	case closing:
		g.closeCurtain()
	}
}

// lock makes the falling piece a part of the board.
// If that fills a row, the next piece waits for endFlash.
func (g *game) lock() {
	g.board.place(g.piece)
	if !g.flashing() {
		g.spawn()
	}
}

// flashTime is how long full rows stay on the screen.
const flashTime = 200 * time.Millisecond

// flashing reports whether a full row is waiting to be cleared.
func (g *game) flashing() bool {
	for y := range boardHeight {
		if g.board.full(y) {
			return true
		}
	}
	return false
}

// endFlash clears the full rows, and play goes on.
func (g *game) endFlash() {
	cleared := g.board.clearLines()
	g.score += linePoints[cleared]
	g.lines += cleared
	g.spawn()
}
