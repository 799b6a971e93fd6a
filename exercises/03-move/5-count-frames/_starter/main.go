package main

//blockfall:change main.go "keys and ticks" -> "keys and frames"
//blockfall:change main.go "ticker := time.NewTicker(g.interval())" -> "ticker := time.NewTicker(frameTime)"
//blockfall:change main.go "g.tick()" -> "g.frame()"
