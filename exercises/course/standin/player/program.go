package player

import (
	"time"

	"github.com/nsf/termbox-go"
)

// A Program is a game's package main, as a scene can reach it. Nothing can
// import such a package, so the runner adds files to it that fill this in. The
// files of each lesson add what that lesson has; an exercise has only the first group.
type Program struct {
	Step int
	Main func()
	// UsesPrintln says that the code has Go's own print or println, whose words a scene cannot read.
	UsesPrintln bool

	// From lesson 1.
	Width, Height             int // of the well, in cells
	ScreenWidth, ScreenHeight int
	PanelCol                  int
	DrawWalls, DrawHelp       func(Set)
	DrawBoard                 func(set Set, cells []rune) // row after row; nil is an empty board

	// From lesson 2.
	NewGame func(seed uint64) Game
	// WatchNewGame returns a replacement for newGame, which shows each game to made.
	WatchNewGame func(made func(seed uint64, g Game)) any

	// From lesson 7.
	DrawQuestion func(Set)

	// From lesson 9. LoadScores returns how many scores a file has, and draws their table.
	LoadScores func(path string) (count int, draw func(Set), err error)
	UsualPath  func() string

	// From lesson 10. The name of the usual bot is "".
	BotKeys     func(name string, g Game) []termbox.Key
	BotInterval time.Duration
	DrawOffer   func(set Set, name string, g Game) // the game, with the line that offers a bot

	// From lesson 11. AddSlowBot adds a bot that thinks until done is closed.
	// asked reports whether that bot has begun to think.
	AddSlowBot func(name string, done <-chan struct{}) (asked func() bool)

	// From lesson 12. FindOpponent returns the flags with which main plays
	// against someone who never disturbs it.
	FindOpponent func(p *Player, seed uint64) []string
	// Versus hosts or joins a match, with no terminal. Only the course's program has it.
	Versus func(side Side) error
}

// A Side is what one player of a match is given.
type Side struct {
	Hosts   bool
	Address string
	Seed    uint64
	Events  <-chan termbox.Event
	// Look is called after each change, with this player's game and the opponent's well.
	Look func(own Game, theirs []rune)
}

// Set is the type of termbox.SetCell.
type Set = func(col, row int, ch rune, fg, bg termbox.Attribute)

// A Game is a value of a program's type game.
type Game interface {
	Press(termbox.Event)
	Tick()
	EndFlash()
	Draw(Set)

	Board() []rune // row after row, with 0 for an empty cell
	Piece() (kind rune, cells []Point)
	Next() rune
	Interval() time.Duration
	Flashing() bool
	Phase() Phase
	Figures() Figures
}

// A Point is a cell of the well.
type Point struct{ X, Y int }

// A Phase is the state of a game.
type Phase int

// The phases, as lesson 7 names them.
const (
	Playing Phase = iota
	Closing
	Asking
	Finished
)

func (p Phase) String() string {
	return [...]string{"playing", "closing", "asking", "finished"}[p]
}

// Figures are the three numbers of lesson 8.
type Figures struct{ Score, Lines, Level int }

// Early has the methods of a Game that the first lessons do not have yet.
type Early struct{}

func (Early) Tick()                   {}
func (Early) EndFlash()               {}
func (Early) Interval() time.Duration { return 0 }
func (Early) Flashing() bool          { return false }
func (Early) Phase() Phase            { return Playing }
func (Early) Figures() Figures        { return Figures{} }

// Well returns the board of g with the falling piece in it, as a player sees it.
func (p *Program) Well(g Game) []rune {
	well := g.Board()
	kind, cells := g.Piece()
	for _, c := range cells {
		if p.Inside(c) {
			well[c.Y*p.Width+c.X] = kind
		}
	}
	return well
}

// Inside reports whether c is in the well.
func (p *Program) Inside(c Point) bool {
	return c.X >= 0 && c.X < p.Width && c.Y >= 0 && c.Y < p.Height
}
