package main

//blockfall:change draw.go "func drawWalls(set setCell, tiles theme) {\n\t// TODO: use tiles." -> "func drawWalls(set setCell, tiles theme) {"
//blockfall:change draw.go "drawCell(set, -1, y, \"##\", gray)\n\t\tdrawCell(set, boardWidth, y, \"##\", gray)" -> "drawCell(set, -1, y, tiles[wallTile], gray)\ndrawCell(set, boardWidth, y, tiles[wallTile], gray)"
//blockfall:change draw.go `drawCell(set, x, boardHeight, "##", gray)` -> "drawCell(set, x, boardHeight, tiles[wallTile], gray)"
//blockfall:change draw.go "// TODO: use tiles.\n" -> ""
//blockfall:change draw.go `drawCell(set, x, y, " .", plain)` -> "drawCell(set, x, y, tiles[emptyTile], plain)"
//blockfall:change draw.go `drawCell(set, x, y, "[]", solid)` -> "drawCell(set, x, y, tiles[blockTile], solid)"
