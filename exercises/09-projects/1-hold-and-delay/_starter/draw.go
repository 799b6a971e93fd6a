package main

//blockfall:change draw.go "drawScore(set, g.score, g.lines, g.level())" -> "drawHold(set, g.held)\ndrawScore(set, g.score, g.lines, g.level())"
