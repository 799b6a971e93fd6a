package main

//blockfall:change keys.go "g.answer(ev)" -> "g.answer(ev)\ncase title:\ng.start(ev)"
