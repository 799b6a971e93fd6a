package main

//blockfall:change draw.go "// TODO: this is still the lesson's version. Draw the whole array.\n\tfor y := range boardHeight {\n\t\tfor x := range boardWidth {\n\t\t\tif b[y][x] == empty {" -> "for y := range boardHeight + 1 {\nfor i := range boardWidth + 2 {\nx := i - 1\nif b[y][i] == empty {"
//blockfall:change draw.go "} else {" -> "} else if b[y][i] == wall {\ndrawCell(set, x, y, \"##\", gray)\n} else {"
