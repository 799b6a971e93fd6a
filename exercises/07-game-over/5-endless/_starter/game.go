package main

//blockfall:change game.go "// how many rows are covered at the top, and at the bottom" -> "// how many rows are covered at the top, and at the bottom\nendless bool // a full well is emptied, and play goes on"
