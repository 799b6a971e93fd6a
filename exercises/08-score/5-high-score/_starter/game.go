package main

//blockfall:change game.go "// how many rows have been cleared" -> "// how many rows have been cleared\nrecord int // the best score of all earlier games"
