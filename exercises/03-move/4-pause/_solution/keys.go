package main

//blockfall:change keys.go "switch {" -> "if ev.Ch == 'p' {\ng.paused = !g.paused\n}\nif g.paused {\nreturn\n}\nswitch {"
