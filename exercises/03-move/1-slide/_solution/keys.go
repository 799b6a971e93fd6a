package main

//blockfall:change keys.go "case ev.Key == termbox.KeyArrowDown:" -> "case ev.Ch == 'a':\ng.slide(-1)\ncase ev.Ch == 'd':\ng.slide(+1)\ncase ev.Key == termbox.KeyArrowDown:"
