package main

//blockfall:change draw.go "drawPiece(set, g.piece)" -> "if !g.flashing() { // in a flash the piece has locked, and its blocks may have fallen\ndrawPiece(set, g.piece)\n}"
