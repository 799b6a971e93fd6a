package main

func (r runnerGame) Flashing() bool { return r.game.flashing() }
func (r runnerGame) EndFlash()      { r.game.endFlash() }
