package main

//blockfall:change keys.go "g.turn(clockwise(g.piece.shape))" -> "g.turn(clockwise(g.piece.blocks, g.piece.size))"
//blockfall:change keys.go "g.turn(counterClockwise(g.piece.shape))" -> "g.turn(counterClockwise(g.piece.blocks, g.piece.size))"
