package main

//blockfall:change main.go "play(g, events)" -> "play(g, events, show)"
//blockfall:change main.go "func play(g *game, events <-chan termbox.Event) {" -> "// It calls display to draw each picture.\nfunc play(g *game, events <-chan termbox.Event, display func(*game) bool) {"
//blockfall:change main.go "visible := show(g)\n\t\tif g.flashing() {\n\t\t\ttime.Sleep(flashTime)\n\t\t\tg.endFlash()" -> "visible := display(g)\nif g.animating() {\ng.animate()"
