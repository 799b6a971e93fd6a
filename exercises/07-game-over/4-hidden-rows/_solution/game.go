package main

//blockfall:change game.go "// spawn puts the next piece at the top of the well.\n// If there is no room for it, the game is over." -> "// spawn puts the next piece in the hidden rows.\n// If a block was left there, the game is over."
//blockfall:change game.go "if !g.board.fits(g.piece) {" -> "if g.board.overflows() {"
