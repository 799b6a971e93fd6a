package main

//blockfall:change game.go "g.piece = newPiece(g.next)\n\tg.next = g.deal()" -> "g.next = g.deal()\ng.piece = newPiece(g.next)"
