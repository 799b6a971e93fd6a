package main

//blockfall:change main.go "drawWalls(termbox.SetCell)\n\t\tdrawBoard(termbox.SetCell, b)\n\t\tdrawHelp(termbox.SetCell)" -> "cols, rows := termbox.Size()\nleft, top := margins(cols, rows)\nset := shifted(termbox.SetCell, left, top)\ndrawWalls(set)\ndrawBoard(set, b)\ndrawHelp(set)"
