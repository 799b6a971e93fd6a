// Package rules is the game of Blockfall, with no terminal, no clock and no
// global state. docs/rules.md describes the rules in words.
//
// Make a [Game] with [New]. Two methods change it: [Game.Do] takes an action of
// the player, and [Game.Advance] takes time that has passed. The same setup,
// actions and times always give the same game, and neither method allocates.
// A Game is for one goroutine at a time.
package rules

import (
	"slices"
	"time"
)

// A State says whether a game is going on.
type State string

// The states of a game. After Over or Won, nothing changes it.
const (
	Playing State = "playing"
	Paused  State = "paused"
	Over    State = "over"
	Won     State = "won"
)

// What it takes to win.
const (
	SprintLines = 40
	UltraTime   = 2 * time.Minute
)

// A Game is everything that changes while you play.
type Game struct {
	setup  Setup
	state  State
	board  Board
	piece  Piece  // the falling piece, which is not in the board
	next   []Kind // the pieces that come after it
	dealer dealer

	held     Kind
	holdUsed bool // since the last lock

	elapsed   time.Duration // of play, without pauses
	untilFall time.Duration // until gravity next pulls
	delay     lockDelay

	score   int
	lines   int  // how many rows have been cleared
	pieces  int  // how many pieces have locked
	spun    bool // the last thing that moved the piece was a turn
	kick    int  // which kick that turn used
	streak  int  // how many pieces in a row have cleared lines
	chained bool // the last clear was four lines or a T-spin

	last   Clear // what the last lock did
	locked Board // the board at that moment, with its full rows
}

// New starts a game. The error, if there is one, is a [*SetupError].
func New(s Setup) (*Game, error) {
	s = s.withDefaults()
	if err := s.check(); err != nil {
		return nil, err
	}
	g := &Game{setup: s, state: Playing, dealer: newDealer(s), held: s.Hold, lines: s.Lines}
	g.board = Board{width: s.Width, height: s.Height}
	g.next = make([]Kind, 1)
	if g.modern() {
		g.board.top = -hiddenRows
		g.next = make([]Kind, 5)
	}
	for i := range g.next {
		g.next[i] = g.dealer.deal()
	}
	g.untilFall = g.Interval()

	marks, err := g.board.fill(s.Board)
	if err != nil {
		return nil, err
	}
	if s.Piece == Empty && len(marks) == 0 {
		g.spawn(g.takeNext())
	} else {
		p, err := s.markedPiece(marks)
		if err != nil {
			return nil, err
		}
		g.enter(p)
	}
	if g.sprintDone() {
		g.state = Won
	}
	return g, nil
}

// Setup returns how the game started, with the defaults filled in.
func (g *Game) Setup() Setup { return g.setup }

// State returns whether the game is going on.
func (g *Game) State() State { return g.state }

// Ended reports whether the game is over or won.
func (g *Game) Ended() bool { return g.state == Over || g.state == Won }

// Board returns the settled blocks. It changes as the game goes on.
func (g *Game) Board() *Board { return &g.board }

// Piece returns the falling piece. It means nothing once the game has ended.
func (g *Game) Piece() Piece { return g.piece }

// Next returns the previewed pieces: five under modern rules, else one.
func (g *Game) Next() []Kind { return slices.Clone(g.next) }

// Held returns the held piece or Empty, and whether Hold would work now.
func (g *Game) Held() (kind Kind, ready bool) { return g.held, g.modern() && !g.holdUsed }

// Pieces returns how many pieces have locked.
func (g *Game) Pieces() int { return g.pieces }

// NextSeed draws a seed for another game from the generator that deals the
// pieces. That changes the pieces to come, so call it when this game is done.
func (g *Game) NextSeed() uint64 { return g.dealer.random.Uint64() }

// modern reports whether the game follows the modern rules.
func (g *Game) modern() bool { return g.setup.Rules == Modern }

// sprintDone reports whether this is a sprint that has reached its goal.
func (g *Game) sprintDone() bool { return g.setup.Mode == Sprint && g.lines >= SprintLines }

// takeNext takes the first piece out of the preview, and deals another.
func (g *Game) takeNext() Kind {
	kind := g.next[0]
	copy(g.next, g.next[1:])
	g.next[len(g.next)-1] = g.dealer.deal()
	return kind
}

// spawn puts a piece at the top of the well. With no room, the stack tops out.
func (g *Game) spawn(kind Kind) {
	p := newPiece(kind, g.board.width, 0)
	if g.modern() {
		p.Y = -2
	}
	if !g.board.Fits(p) {
		g.topOut()
	}
	if g.modern() && g.board.Fits(p.moved(0, 1)) {
		p.Y++
	}
	g.enter(p)
}

// enter makes p the falling piece, with a fresh start.
func (g *Game) enter(p Piece) {
	g.piece = p
	g.spun = false
	g.delay = lockDelay{left: lockTime, lowest: p.Y, rested: g.resting()}
	if g.modern() {
		g.untilFall = g.Interval()
	}
}

// topOut ends the game, unless it is endless.
func (g *Game) topOut() {
	if g.setup.Mode != Endless {
		g.state = Over
		return
	}
	g.board.wipe()
	g.score, g.streak, g.chained = 0, 0, false
}

// lock makes the falling piece a part of the board, clears and scores the
// full rows, and brings on the next piece.
func (g *Game) lock() {
	spin, interval := g.spin(), g.Interval()
	g.board.place(g.piece)
	g.locked = g.board
	g.award(g.board.clearLines(), spin)
	g.pieces++
	g.holdUsed = false
	if g.Interval() != interval { // a new speed starts a new wait, as ticker.Reset does
		g.untilFall = g.Interval()
	}

	if g.sprintDone() {
		g.state = Won
		return
	}
	if lowest := g.piece.Cells()[3]; lowest.Y < 0 { // all in the hidden rows
		g.topOut()
	}
	if g.state == Playing {
		g.spawn(g.takeNext())
	}
}
