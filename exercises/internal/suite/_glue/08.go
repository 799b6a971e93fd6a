package main

import zz_player "example.com/blockfall/exercises/course/standin/player"

func (r runnerGame) Figures() zz_player.Figures {
	return zz_player.Figures{Score: int(r.game.score), Lines: int(r.game.lines), Level: int(r.game.level())}
}
