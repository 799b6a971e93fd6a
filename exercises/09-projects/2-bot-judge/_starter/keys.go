package main

//blockfall:change keys.go "// press does what a key means." -> "// press does what a key means. Only the bot steers."
//blockfall:change keys.go "g.steer(ev)" -> "if ev.Key == termbox.KeySpace {\ng.fast = !g.fast\n} else if ev.Ch == 'p' {\ng.paused = !g.paused\n}"
