package main

//blockfall:change draw.go "drawHelp(set)" -> "drawBest(set, g.bestScore())\ndrawHelp(set)"
