package main

//blockfall:change draw.go "drawHelp(set)" -> "drawCombo(set, g.combo)\ndrawHelp(set)"
