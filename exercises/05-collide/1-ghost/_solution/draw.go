package main

//blockfall:change draw.go "drawPiece(set, g.piece)" -> "drawGhost(set, g.ghost())\ndrawPiece(set, g.piece)"
