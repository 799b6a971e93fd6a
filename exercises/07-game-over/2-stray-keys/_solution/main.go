package main

//blockfall:delete game.animating game.animate
//blockfall:change main.go "if g.animating() {\n\t\t\tg.animate()" -> "if g.flashing() {\ntime.Sleep(flashTime)\ng.endFlash()"
