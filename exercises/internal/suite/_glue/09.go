package main

import zz_player "example.com/blockfall/exercises/course/standin/player"

func init() {
	runnerProgram.UsualPath = usualPath
	runnerProgram.LoadScores = func(path string) (int, func(zz_player.Set), error) {
		r := &records{path: path}
		err := r.save() // which reads the file first
		return len(r.top), func(set zz_player.Set) { r.draw(set) }, err
	}
}
