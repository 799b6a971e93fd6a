package main

//blockfall:change game.go "is not in the" -> "is also painted into the"
//blockfall:change game.go "// spawn puts the next piece at the top of the well.\n// If there is no room for it, the board is wiped." -> "// spawn paints the next piece in at the top of the well.\n// If there is no room for it, the board is wiped first."
//blockfall:change game.go "g.board = board{}\n\t}" -> "g.board = board{}\n}\ng.board.place(g.piece)"
//blockfall:change game.go "lock makes the falling piece a part of the board." -> "lock lets go of the falling piece. Its blocks are in the board already."
//blockfall:change game.go "func (g *game) lock() {\n\tg.board.place(g.piece)" -> "func (g *game) lock() {"
