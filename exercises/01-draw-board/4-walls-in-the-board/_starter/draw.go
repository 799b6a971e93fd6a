package main

//blockfall:delete drawWalls
//blockfall:change draw.go "for y := range boardHeight {" -> "// TODO: this is still the lesson's version. Draw the whole array.\nfor y := range boardHeight {"
