package explain

import (
	"strings"
	"testing"
)

func TestSlipsWithTheCellsOfTheWell(t *testing.T) {
	const method = "\ntype board [2][2]rune\nfunc (b *board) look(p piece) {\n"
	const blocks = method + "for _, c := range p.cells() {\n"
	expectSuspects(t, map[string]string{
		blocks + "print(b[c.y][c.x] == ' ')\n}\n}":                  "not with `' '`",
		method + "for _, c := range b[0] {\nprint(c != 1)\n}\n}":    "not with `1`",
		blocks + "print(b[c.y][c.x] == 0)\n}\n}":                    "",
		method + "print(p.shape[0][0] == 1)\n}":                     "",
		blocks + "b[c.x][c.y] = p.kind\n}\n}":                       "`b[c.y][c.x]`",
		method + "for x := range boardHeight {\nb[x][y] = 0\n}\n}":  "",
		method + "for x := range boardWidth {\nb[x][y] = 0\n}\n}":   "`b[y][x]`",
		blocks + "print(inside(c.x+p.x, c.y))\n}\n}":                "use `c.x` alone",
		blocks + "print(inside(c.x+q.x, c.y+1))\n}\n}":              "",
		"for g.board.fits(g.piece) {\ng.move(0, 1)\ng.score++\n}":   "never ends",
		"for g.board.fits(g.piece) {\ng.piece.y++\n}\ng.move(0, 1)": "",
	})
}

func TestSlipsWithAPlace(t *testing.T) {
	const moved, full = "\nfunc (p piece) moved(dx int) piece {\n", "\nfunc full(y int) {\n"
	expectSuspects(t, map[string]string{
		moved + "return piece{shape: p.shape, x: p.x + dx}\n}":    "no `kind`",
		moved + "return piece{p.kind, p.shape, p.x + dx, p.y}\n}": "",
		full + "for y := range boardHeight {\nprint(b[y])\n}\n}":  "in `y`",
		full + "for y := range y {\nprint(b[y])\n}\n}":            "",
		"\nfunc drawBoard() { drawText(set, 2*x+2, y, \" .\") }":  "",
		"\nfunc drawBoard() {\ndrawText(set, 0, 21)\n}":           "",
	})
}

func TestARoundThatSpoilsAnEarlierOne(t *testing.T) {
	const each, last, smear = "for _, c := range list {\n", "only the last round", "the other way"
	expectSuspects(t, map[string]string{
		each + "if c > 0 {\nok = true\n} else {\nok = false\n}\n}": last,
		each + "n = c.y\n}":                  "use `n` on the right",
		"for range 3 {\nt = clockwise(s)\n}": "use `t` on the right",
		each + "ok = inside(c)\n}":           "set `ok` only in that round",
		each + "if c > 0 {\nok = true\n}\n}": "",
		each + "ok = ok && c > 0\n}":         "",
		each + "print(c - n)\nn = c\n}":      "",

		"for i := range n {\nlist[i+1] = list[i]\n}":                              smear,
		"for i := n; i > 0; i-- {\nlist[i-1] = list[i]\n}":                        smear,
		"for i := 1; i < n; i++ {\nfor x := range n {\nb[i][x] = b[i-1][x]\n}\n}": smear,
		"for i := n; i > 0; i-- {\nlist[i] = list[i-1]\n}":                        "",
		"for i := range n {\nlist[i] = list[i+1]\n}":                              "",
		"for i := range n {\nlist[i+1] = old[i]\n}":                               "",
	})
}

func TestSlipsWithATurn(t *testing.T) {
	const turn, rows = "\nfunc (g *game) turn(s shape) {\n", "for y := range t {\n"
	const swap = "t[y][x], t[x][y] = t[x][y], t[y][x]\n}\n}"
	expectSuspects(t, map[string]string{
		turn + "g.piece.shape = s\ng.move(1, 0)\n}":                                         "even if no kick fits",
		turn + "old := g.piece\ng.piece.shape = s\nif !g.move(1, 0) {\ng.piece = old\n}\n}": "",

		rows + "for x := range len(t[y]) {\n" + swap:         "a later round",
		rows + "for x := range y {\n" + swap:                 "",
		rows + "for x := range y + 1 {\n" + swap:             "",
		rows + "for x := range t {\nt[y][x] = s[x][y]\n}\n}": "",
	})
}

func TestAPlaceThatIgnoresTheSizeGetsARemark(t *testing.T) {
	const newPiece = "\nfunc newPiece() point { return point{x: middle - 1} }"
	for example, want := range map[string]bool{
		"\nconst middle = 5" + newPiece:              true,
		"\nconst middle = boardWidth / 2" + newPiece: false,
		"\nconst screenHeight = max(boardHeight+1, 16)\nfunc drawCurtain(i int) { drawRow(screenHeight - 2 - i) }": true,
	} {
		note, _ := Style(filesOf(example))
		if got := strings.Contains(note.Advice, "a well of this size"); got != want {
			t.Errorf("%q: got the remark %q, want one on the size: %v", example, note.Advice, want)
		}
	}
}

func TestTheSizeOfTheWellAsANumberGetsARemark(t *testing.T) {
	for example, want := range map[string]bool{
		"\nfunc inside(x, y int) bool { return x <= 9 && y <= 19 }":  true,
		"\nfunc inside(x, y int) bool { return x < boardWidth+y*0 }": false,
		"\nfunc level(lines int) int { return 1 + lines/10 }":        false,
	} {
		note, _ := Style(filesOf(example))
		if got := strings.Contains(note.Advice, "size of the well"); got != want {
			t.Errorf("%q: got the remark %q, want one on the size: %v", example, note.Advice, want)
		}
	}
}
