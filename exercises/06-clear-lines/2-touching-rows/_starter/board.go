package main

//blockfall:change board.go "for ; y > 0; y-- {\n\t\tb[y] = b[y-1]" -> "for above := y - 1; above >= 0; above-- {\nb[above+1] = b[above]"
//blockfall:change board.go "b[0] = [boardWidth]rune{}\n" -> ""
//blockfall:change board.go "cleared := 0\n\tfor y := range boardHeight {" -> "cleared := 0\nfor y := boardHeight - 1; y >= 0; y-- {"
