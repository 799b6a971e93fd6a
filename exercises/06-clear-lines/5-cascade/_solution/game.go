package main

//blockfall:change game.go "// endFlash clears the full rows, and play goes on." -> "// endFlash clears the full rows, and lets the blocks fall.\n// If that fills a row, the next piece waits for another flash."
//blockfall:change game.go "g.board.clearLines()\n\tg.spawn()" -> "g.board.clearLines()\ng.board.settle()\nif !g.flashing() {\ng.spawn()\n}"
