package main

//blockfall:change piece.go "x, y  int // where the top left corner of the matrix is" -> "turn int // quarter turns clockwise from the way it spawned, 0 to 3\nx, y int // where the top left corner of the matrix is"
