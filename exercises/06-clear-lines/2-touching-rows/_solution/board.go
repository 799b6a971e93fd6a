package main

//blockfall:change board.go "b[above+1] = b[above]\n\t}" -> "b[above+1] = b[above]\n}\nb[0] = [boardWidth]rune{}"
//blockfall:change board.go "if b.full(y) {" -> "for b.full(y) { // the row that comes down may be full too"
