package main

//blockfall:change board.go "size of the well" -> "size of the board"
//blockfall:change board.go "boardHeight = 20" -> "boardHeight = 20 // TODO: add the hidden rows.\nhiddenRows = 4 // the rows at the top of the board that are not drawn"
