package main

//blockfall:change move.go "the shape s, if that fits" -> "these blocks, if they fit"
//blockfall:change move.go "turn(s shape)" -> "turn(blocks []point)"
//blockfall:change move.go "p.shape = s" -> "p.blocks = blocks"
