package main

//blockfall:change move.go "if abs(step) >= len(s) {" -> "if abs(p.x-g.piece.x) > len(s)/2 {"
