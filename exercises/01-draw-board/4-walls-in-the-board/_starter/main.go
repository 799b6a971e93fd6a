package main

//blockfall:change main.go "var b board" -> "b := newBoard()\nb[boardHeight-1][1] = 'T' // the bottom left cell of the well"
//blockfall:change main.go "drawWalls(termbox.SetCell)\n" -> ""
