package main

import (
	"io"

	zz_player "example.com/blockfall/exercises/course/standin/player"
)

func init() {
	runnerProgram.Versus = func(side zz_player.Side) error {
		var l *link
		var err error
		if side.Hosts {
			l, err = host(side.Address, side.Seed, io.Discard)
		} else {
			l, err = join(side.Address)
		}
		if err != nil {
			return err
		}
		m := newMatch(l.seed, bots[0])
		return play(m, l, side.Events, func() bool {
			side.Look(runnerGame{game: m.game}, runnerCells(&m.theirs))
			return true
		})
	}
}
