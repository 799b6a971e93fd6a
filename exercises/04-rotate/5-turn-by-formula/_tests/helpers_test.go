package main

//blockfall:change helpers_test.go "func turned(kind rune, n int) piece {" -> "// Its blocks are in reading order, as setUp needs them.\nfunc turned(kind rune, n int) piece {"
//blockfall:change helpers_test.go "p.shape = clockwise(p.shape)" -> "p.blocks = clockwise(p.blocks, p.size)"
//blockfall:change helpers_test.go "return p\n}" -> "slices.SortFunc(p.blocks, func(a, b point) int {\nreturn cmp.Or(a.y-b.y, a.x-b.x)\n})\nreturn p\n}"
