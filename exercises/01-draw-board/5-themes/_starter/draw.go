package main

//blockfall:change draw.go "func drawWalls(set setCell) {" -> "func drawWalls(set setCell, tiles theme) {\n// TODO: use tiles."
//blockfall:change draw.go "func drawBoard(set setCell, b board) {" -> "func drawBoard(set setCell, b board, tiles theme) {\n// TODO: use tiles."
