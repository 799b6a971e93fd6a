package main

//blockfall:change game.go "if !g.flashing() {" -> "if !g.flashing() {\ng.score += points(g.piece.kind, 0)"
//blockfall:change game.go "g.score += linePoints[cleared]" -> "g.score += points(g.piece.kind, cleared)"
