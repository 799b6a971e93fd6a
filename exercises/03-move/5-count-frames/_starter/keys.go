package main

//blockfall:change keys.go "g.spawn()" -> "g.spawn()\ncase ev.Ch == 'f':\ng.fast = !g.fast"
