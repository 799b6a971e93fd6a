package main

//blockfall:change keys.go "case ev.Key == termbox.KeySpace:" -> "case ev.Ch == 'v':\ng.turn(halfTurn(g.piece.shape))\ncase ev.Key == termbox.KeySpace:"
