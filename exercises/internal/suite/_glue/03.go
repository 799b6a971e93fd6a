package main

import zz_time "time"

func (r runnerGame) Tick()                      { r.game.tick() }
func (r runnerGame) Interval() zz_time.Duration { return r.game.interval() }
