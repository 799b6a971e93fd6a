package main

//blockfall:change game.go "if g.state == closing {" -> "if g.state == closing || g.state == opening {"
//blockfall:change game.go "g.closeCurtain()" -> "g.closeCurtain()\ncase opening:\ng.openCurtain()"
