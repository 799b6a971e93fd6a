package main

import (
	zz_player "example.com/blockfall/exercises/course/standin/player"
	zz_termbox "github.com/nsf/termbox-go"
)

func init() {
	p := &runnerProgram
	p.NewGame = func(seed uint64) zz_player.Game { return runnerGame{game: newGame(seed)} }
	p.WatchNewGame = func(made func(uint64, zz_player.Game)) any {
		return func(seed uint64) *game {
			g := newGame(seed)
			made(seed, runnerGame{game: g})
			return g
		}
	}
}

// A runnerGame is a player.Game. Later lessons give it methods in place of Early's.
type runnerGame struct {
	zz_player.Early
	game *game
}

func (r runnerGame) Press(ev zz_termbox.Event) { r.game.press(ev) }
func (r runnerGame) Draw(set zz_player.Set)    { r.game.draw(set) }
func (r runnerGame) Next() rune                { return r.game.next }

func (r runnerGame) Board() []rune {
	return runnerCells(&r.game.board)
}

func (r runnerGame) Piece() (kind rune, cells []zz_player.Point) {
	for _, c := range r.game.piece.cells() {
		cells = append(cells, zz_player.Point{X: c.x, Y: c.y})
	}
	return r.game.piece.kind, cells
}

func runnerCells(b *board) []rune {
	cells := make([]rune, 0, boardWidth*boardHeight)
	for y := range boardHeight {
		cells = append(cells, b[y][:]...)
	}
	return cells
}
