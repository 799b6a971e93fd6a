package main

//blockfall:change draw.go "drawWalls(set)" -> "if g.state == title {\ng.drawTitle(set)\nreturn\n}\ndrawWalls(set)"
