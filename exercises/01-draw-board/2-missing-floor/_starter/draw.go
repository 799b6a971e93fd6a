package main

//blockfall:change draw.go `drawCell(set, x, boardHeight, "##", gray)` -> `drawCell(set, boardHeight, x, "##", gray)`
//blockfall:change draw.go `drawCell(set, x, y, "[]", solid)` -> `drawCell(set, y, x, "[]", solid)`
