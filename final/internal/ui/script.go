package ui

import (
	"time"

	"example.com/blockfall/final/internal/bot"
	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

// Moves take no time, so a file's moves would all happen in one frame. To let
// you follow them, the game stands still where the file has no wait of its own.
const (
	firstLook = 500 * time.Millisecond
	nextLook  = 120 * time.Millisecond
)

// botPace is how long the bot takes to press a key.
const botPace = 60 * time.Millisecond

// A script plays in place of the player: first a file's moves, then the bot's.
type script struct {
	moves   []gamefile.Move
	botLeft int  // how many more pieces the bot plays
	byBot   bool // moves is the bot's plan for the falling piece
	paused  bool // by the player, which is not a part of the game being shown
	frozen  bool // until a key is pressed, with the position in view
}

// running reports whether the script has the keys.
func (s *script) running() bool {
	return len(s.moves) > 0 || s.botLeft > 0
}

// pass takes time off the wait for the next move.
func (s *script) pass(d time.Duration) {
	if len(s.moves) > 0 {
		s.moves[0].Wait -= d
	}
}

// pieceLocked ends the bot's plan, even if gravity was quicker than the bot.
func (s *script) pieceLocked() {
	if s.byBot {
		s.moves, s.byBot = nil, false
		s.botLeft--
	}
}

// followScript makes the moves that are due.
func (a *app) followScript() {
	s := &a.script
	for s.running() && a.running() {
		if len(s.moves) == 0 {
			s.moves, s.byBot = botMoves(a.game), true
		}
		m := s.moves[0]
		if m.Wait > 0 {
			return
		}
		s.moves = s.moves[1:]
		if !s.byBot && len(s.moves) > 0 && s.moves[0].Wait == 0 {
			a.standStill(nextLook)
		}
		s.frozen = a.Wait && !s.byBot && len(s.moves) == 0
		a.apply(m)
	}
}

// botMoves gives the bot's plan a pace. When pieces fall fast, the bot steers
// before they start to, and only waits for the drop.
func botMoves(g *rules.Game) []gamefile.Move {
	var moves []gamefile.Move
	for _, action := range bot.Plan(nil, g) {
		m := gamefile.Move{Action: action}
		if action == rules.Drop {
			m.Wait = 2 * botPace
		} else if g.Interval() > 5*botPace {
			m.Wait = botPace
		}
		moves = append(moves, m)
	}
	return moves
}
