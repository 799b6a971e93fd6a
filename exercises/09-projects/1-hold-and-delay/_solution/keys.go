package main

//blockfall:change keys.go "g.hardDrop()" -> "g.hardDrop()\ncase ev.Ch == 'c':\ng.hold()"
