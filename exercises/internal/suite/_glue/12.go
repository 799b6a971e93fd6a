package main

import zz_versus "example.com/blockfall/exercises/course/standin/scenes/versus"

func init() {
	runnerProgram.FindOpponent = zz_versus.FindOpponent
}
