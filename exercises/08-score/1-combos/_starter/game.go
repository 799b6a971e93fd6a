package main

//blockfall:change game.go "// how many rows have been cleared" -> "// how many rows have been cleared\ncombo int // how many pieces, one after another, have cleared rows"
