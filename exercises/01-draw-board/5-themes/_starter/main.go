package main

//blockfall:change main.go "for ev := range events {" -> "current := 0\nfor ev := range events {"
//blockfall:change main.go "}\n\t\tshow()" -> "}\nif ev.Ch == 't' { // ev.Ch is the letter that was pressed\ncurrent = nextTheme(current)\n}\nshow(themes[current])"
//blockfall:change main.go "func show() {" -> "func show(tiles theme) {"
//blockfall:change main.go "terminal.Show(screenWidth, screenHeight, func() {" -> "b[boardHeight-2][2] = 'L'\nfor x := range 3 {\nb[boardHeight-1][x] = 'L'\n}\nterminal.Show(screenWidth, screenHeight, func() {"
//blockfall:change main.go "drawWalls(termbox.SetCell)\n\t\tdrawBoard(termbox.SetCell, b)" -> "drawWalls(termbox.SetCell, tiles)\ndrawBoard(termbox.SetCell, b, tiles)"
