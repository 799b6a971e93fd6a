// Package gamefile reads and writes game files: puzzles, recordings and test
// cases. docs/game-files.md describes the format.
package gamefile

import (
	"encoding/json"
	"time"

	"example.com/blockfall/final/rules"
)

// version is the version of the format.
const version = 1

// maxWait is the most that the waits of a file may add up to.
const maxWait = 24 * time.Hour

// A File is a start, and the moves that were made from there.
type File struct {
	Setup rules.Setup
	Moves []Move
}

// A Move is a wait and then an action. Either may be zero.
type Move struct {
	Wait   time.Duration // whole milliseconds
	Action rules.Action
}

// Apply makes the move in g.
func (m Move) Apply(g *rules.Game) {
	g.Advance(m.Wait)
	g.Do(m.Action)
}

// ActionNames holds the word for each action.
var ActionNames = []string{
	rules.Left:             "left",
	rules.Right:            "right",
	rules.Down:             "down",
	rules.Drop:             "drop",
	rules.Clockwise:        "cw",
	rules.CounterClockwise: "ccw",
	rules.Hold:             "hold",
	rules.Pause:            "pause",
}

// The state of a game, as -json prints it.
type (
	stateJSON struct {
		State  rules.State `json:"state"`
		Score  int         `json:"score"`
		Lines  int         `json:"lines"`
		Level  int         `json:"level"`
		Pieces int         `json:"pieces"`
		Board  []string    `json:"board"`
		Piece  *pieceJSON  `json:"piece"`
		Hold   string      `json:"hold"`
		Next   []string    `json:"next"`
	}
	pieceJSON struct {
		Kind  string   `json:"kind"`
		Turn  int      `json:"turn"`
		Cells [][2]int `json:"cells"`
	}
)

// JSON returns the state of g, on one line.
func JSON(g *rules.Game) ([]byte, error) {
	held, _ := g.Held()
	s := stateJSON{
		State: g.State(), Score: g.Score(), Lines: g.Lines(), Level: g.Level(),
		Pieces: g.Pieces(), Board: g.Board().Rows(), Hold: held.String(),
	}
	if p := g.Piece(); !g.Ended() {
		s.Piece = &pieceJSON{Kind: p.Kind.String(), Turn: p.Turn}
		for _, c := range p.Cells() {
			s.Piece.Cells = append(s.Piece.Cells, [2]int{c.X, c.Y})
		}
	}
	for _, kind := range g.Next() {
		s.Next = append(s.Next, kind.String())
	}
	return json.Marshal(s)
}
