package main

//blockfall:change board.go "the well, in cells." -> "the well, in cells. It is short, so that even a good bot loses."
//blockfall:change board.go "boardHeight = 20" -> "boardHeight = 8"
