package main

//blockfall:change keys.go "func (g game) press(ev termbox.Event) {" -> "func (g *game) press(ev termbox.Event) {"
