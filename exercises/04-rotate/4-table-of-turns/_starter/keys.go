package main

//blockfall:delete counterClockwise game.turn
//blockfall:change keys.go "g.turn(clockwise(g.piece.shape))" -> "g.try(g.piece.rotated(+1))"
//blockfall:change keys.go "g.turn(counterClockwise(g.piece.shape))" -> "g.try(g.piece.rotated(-1))"
