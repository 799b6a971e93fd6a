package main

//blockfall:change game.go "g.next = g.deal()\n\tg.piece = newPiece(g.next)" -> "g.piece = newPiece(g.next)\ng.next = g.deal()"
