package main

//blockfall:change draw.go `drawCell(set, boardHeight, x, "##", gray)` -> `drawCell(set, x, boardHeight, "##", gray)`
//blockfall:change draw.go `drawCell(set, y, x, "[]", solid)` -> `drawCell(set, x, y, "[]", solid)`
