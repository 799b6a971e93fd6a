package main

//blockfall:change game.go "if !g.flashing() {" -> "if !g.flashing() {\ng.combo = 0"
//blockfall:change game.go "g.score += linePoints[cleared]" -> "g.extendCombo() // before the new lines can raise the level\ng.score += linePoints[cleared]"
