package main

//blockfall:change panel.go "screenHeight = max(boardHeight+1, helpRow+6)" -> "screenHeight = max(visibleRows+1, helpRow+6)"
//blockfall:change panel.go "boardWidth + 3, y: 2})" -> "boardWidth + 3, y: hiddenRows + 2})"
