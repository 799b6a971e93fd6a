package main

//blockfall:change keys.go "g.hardDrop()" -> "g.hardDrop()\ncase ev.Ch == 'g':\ng.addGarbage()"
