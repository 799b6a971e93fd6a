package main

import (
	zz_player "example.com/blockfall/exercises/course/standin/player"
	zz_termbox "github.com/nsf/termbox-go"
)

func init() {
	p := &runnerProgram
	p.BotInterval = botInterval
	p.BotKeys = func(name string, of zz_player.Game) []zz_termbox.Key {
		g := of.(runnerGame).game
		return choose(runnerBot(name), g.board, g.piece, g.next).keys()
	}
	p.DrawOffer = func(set zz_player.Set, name string, of zz_player.Game) {
		offer := &player{game: of.(runnerGame).game, bot: runnerBot(name)}
		offer.draw(set)
	}
}

func runnerBot(name string) bot {
	for _, b := range bots {
		if b.String() == name {
			return b
		}
	}
	return bots[0]
}
