package main

//blockfall:change main.go "keys and ticks" -> "keys and frames"
//blockfall:change main.go "interval := g.interval()\n\tticker := time.NewTicker(interval)" -> "ticker := time.NewTicker(frameTime)"
//blockfall:change main.go "if g.interval() != interval {\n\t\t\tinterval = g.interval()\n\t\t\tticker.Reset(interval)\n\t\t}\n" -> ""
//blockfall:change main.go "g.tick()" -> "g.frame()"
