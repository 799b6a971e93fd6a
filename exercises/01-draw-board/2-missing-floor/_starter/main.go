package main

//blockfall:change main.go "terminal.Show(screenWidth, screenHeight, func() {" -> "b[boardHeight-2][2] = 'L'\nfor x := range 3 {\nb[boardHeight-1][x] = 'L'\n}\nterminal.Show(screenWidth, screenHeight, func() {"
