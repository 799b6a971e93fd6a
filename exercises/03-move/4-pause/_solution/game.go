package main

//blockfall:change game.go "random *rand.Rand" -> "random *rand.Rand\npaused bool"
//blockfall:change game.go "g.fall()" -> "if g.paused {\nreturn\n}\ng.fall()"
