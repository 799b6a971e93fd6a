package main

//blockfall:change draw.go "game. What is drawn later covers what is drawn earlier." -> "game. The falling piece is a part of the board."
//blockfall:change draw.go "drawPiece(set, g.piece)\n" -> ""
