package main

import zz_player "example.com/blockfall/exercises/course/standin/player"

func init() {
	runnerProgram.DrawQuestion = func(set zz_player.Set) { drawQuestion(set) }
}

func (r runnerGame) Phase() zz_player.Phase {
	switch r.game.state {
	case closing:
		return zz_player.Closing
	case asking:
		return zz_player.Asking
	case finished:
		return zz_player.Finished
	}
	return zz_player.Playing
}
