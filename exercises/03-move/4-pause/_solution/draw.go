package main

//blockfall:change draw.go "drawPiece(set, g.piece)" -> "if g.paused {\ndrawText(set, wellCols/2-3, boardHeight/2, \"PAUSED\", solid)\n} else {\ndrawPiece(set, g.piece)\n}"
