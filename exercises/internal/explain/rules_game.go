package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"strings"
)

// keysAndScreen has the slips that compile, and miss a key or draw in the wrong way.
var keysAndScreen = []rule{
	{
		example: "var ev struct{ Ch rune }\nok = ev.Ch == ' '",
		node:    compares(`^(\w+)\.Ch == ' '$`),
		advice:  "Space is a special key, and is never in `Ch`: write `$1.Key == termbox.KeySpace`.",
	},
	{
		example: "var ev struct{ Key uint16 }\nok = ev.Key == 'z'",
		node:    compares(`^(\w+)\.Key == ('[a-z]')$`),
		advice:  "`Key` is only for special keys, and a letter is in `Ch`: write `$1.Ch == $2`.",
	},
	{
		example: "var ev struct{ Ch rune }\nswitch ev.Ch {\ncase 'Y':\nn++\n}",
		node:    waitsForCapital,
		advice:  "Package `terminal` gives every letter in lower case, so `$1` never comes: write `$2`.",
	},
	{
		example: "\nvar termbox struct{ SetCell func() }\ntype setCell func()\nfunc draw(set setCell) { termbox.SetCell() }",
		node:    drawsPastSet,
		advice:  "This function must draw with its parameter `$1`: write that in place of `termbox.SetCell`.",
	},
	{
		example: "fmt.Print('.')",
		node:    printsRune,
		advice:  "In single quotes, `'$1'` is a rune, which prints as a number: write `\"$1\"`.",
	},
	{
		example: "text = string(n)",
		node:    numberAsCharacter,
		advice:  "`string($1)` gives the character that has this number: for the digits, write `fmt.Sprint($1)`.",
	},
	{
		example: "\nfunc fallInterval(level int) int { return min(1000-100*level, 60) }",
		node:    capsInterval,
		advice:  "`min` gives the smaller value, so this is never more than `$1`. For a value that is never less, use `max`.",
	},
	{
		example: "const solid = 8\nn = n & solid",
		node:    masksWithSolid,
		advice:  "`&` keeps only what both sides have, which is nothing here. To join a colour and `solid`, write `|`.",
	},
}

// unseen has the slips that no test can show, since the size of the well is a constant,
// the check may run as root, or a print does not spoil the stand-in's screen.
var unseen = []rule{
	decimalMode,
	{
		example: "\nconst boardHeight = 20\nfunc closeCurtain(curtain int) {\ncurtain++\nif 2*curtain == boardHeight {\n}\n}",
		node:    meetsAt(`^(?:2\*[\w.]+|[\w.]+\*2)==boardHeight$`),
		advice:  "If `boardHeight` is odd, this is never true, so the question never comes. Try a height of 5 on paper.",
	},
	{
		example: "\nconst boardHeight = 20\nfunc closeCurtain(curtain int) {\ncurtain++\nif curtain >= boardHeight/2 {\n}\n}",
		node:    meetsAt(`^[\w.()]+[>=]=(?:[\w.]+\()*boardHeight/2\)*$`),
		advice:  "If `boardHeight` is odd, this is true while the middle row is still open. Try a height of 5 on paper.",
	},
	{
		example: "\ntype records struct{}\nfunc (r records) report() {}\nfunc play(r records) {\nfor {\nr.report()\n}\n}",
		node:    reportsInTheLoop,
		advice:  "Inside this loop, `report` prints over the game. Call it once, in `main`, after `run` has closed the terminal.",
	},
	sizeAsNumber,
	sizeLeftOut,
	neverServes,
	ringsLate,
	{
		example: "\nconst linesPerLevel = 10\nfunc (g *game) level() int { return 1 + g.score/10 }",
		node:    dividesLevelByTen,
		advice:  "Write `linesPerLevel` in place of this `10`. Then the levels change when you change that constant.",
	},
}

// dividesLevelByTen finds the /10 in level, if that function does not use its constant.
func dividesLevelByTen(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	if !ok || x.Op != token.QUO || f.code(x.Y) != "10" || f.Name.Name != "level" {
		return nil, false
	}
	return nil, f.program.declares(token.CONST, "linesPerLevel") && !f.mentions("linesPerLevel", f.Pos(), f.End())
}

// compares finds a comparison that matches pattern, when it has one space on each side of its sign.
func compares(pattern string) func(function, ast.Node) ([]string, bool) {
	return func(f function, n ast.Node) ([]string, bool) {
		x, ok := n.(*ast.BinaryExpr)
		if !ok || x.Op != token.EQL {
			return nil, false
		}
		m := regexp.MustCompile(pattern).FindStringSubmatch(f.code(x.X) + " == " + f.code(x.Y))
		if m == nil {
			return nil, false
		}
		return m[1:], true
	}
}

// waitsForCapital finds a capital letter, in a function that reads an event's letter and never names the small one.
func waitsForCapital(f function, n ast.Node) ([]string, bool) {
	var letters []ast.Expr
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.EQL && strings.HasSuffix(f.code(n.X), ".Ch") {
			letters = append(letters, n.Y)
		}
	case *ast.SwitchStmt:
		if n.Tag != nil && strings.HasSuffix(f.code(n.Tag), ".Ch") {
			for _, clause := range n.Body.List {
				letters = append(letters, clause.(*ast.CaseClause).List...)
			}
		}
	}
	for _, letter := range letters {
		written := f.code(letter)
		small := strings.ToLower(written)
		if strings.HasPrefix(written, "'") && !strings.Contains(f.code(f.Body), small) {
			return []string{written, small}, true
		}
	}
	return nil, false
}

// drawsPastSet finds termbox.SetCell in a function that is given a setCell.
func drawsPastSet(f function, n ast.Node) ([]string, bool) {
	if x, ok := n.(*ast.SelectorExpr); !ok || f.code(x) != "termbox.SetCell" {
		return nil, false
	}
	for _, v := range f.variables {
		if typeName(v.Type) == "setCell" && v.Pos() < f.Body.Pos() {
			return []string{v.Name}, true
		}
	}
	return nil, false
}

// numberAsCharacter finds string(n), where n is an int.
func numberAsCharacter(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || typeName(call.Fun) != "string" || len(call.Args) != 1 {
		return nil, false
	}
	_, typ := f.partOf(call.Args[0])
	value := f.code(call.Args[0])
	return []string{value}, typeName(typ) == "int" || entryField.MatchString(value)
}

// entryField matches the numbers of a high score, whose type is in another package.
var entryField = regexp.MustCompile(`\.(?:Score|Lines)$`)

var printedRune = regexp.MustCompile(`^fmt\.Print(?:ln)?\('([^"']+)'\)$`)

// printsRune finds a print of one character in single quotes.
func printsRune(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.CallExpr); !ok {
		return nil, false
	}
	m := printedRune.FindStringSubmatch(f.code(n))
	if m == nil {
		return nil, false
	}
	return m[1:], true
}

// meetsAt finds the if of a closeCurtain that only counts and then asks. Its condition, with no spaces, matches pattern.
func meetsAt(pattern string) func(function, ast.Node) ([]string, bool) {
	return func(f function, n ast.Node) ([]string, bool) {
		s, ok := n.(*ast.IfStmt)
		if !ok || f.Name.Name != "closeCurtain" || len(f.Body.List) != 2 || f.Body.List[1] != s || s.Else != nil {
			return nil, false
		}
		return nil, regexp.MustCompile(pattern).MatchString(strings.ReplaceAll(f.code(s.Cond), " ", ""))
	}
}

// reportsInTheLoop finds a call of report in the loop of play, while the terminal is open.
func reportsInTheLoop(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.ExprStmt)
	if !ok || f.Name.Name != "play" || !strings.HasSuffix(f.code(s), ".report()") || f.mentions("Close", f.Pos(), n.Pos()) {
		return nil, false
	}
	for outer := range ast.Preorder(f.Body) {
		if loopBody(outer) != nil && outer.Pos() < n.Pos() && n.End() < outer.End() {
			return nil, true
		}
	}
	return nil, false
}

var shortestInterval = regexp.MustCompile(`^(?:60|0\.06|60 ?\* ?time\.Millisecond)$`)

// capsInterval finds min(x, 60) in fallInterval, whose minimum that is.
func capsInterval(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.Name.Name != "fallInterval" || f.code(call.Fun) != "min" {
		return nil, false
	}
	for _, arg := range call.Args {
		if shortestInterval.MatchString(f.code(arg)) {
			return []string{f.code(arg)}, true
		}
	}
	return nil, false
}

// masksWithSolid finds colour & solid, where the result is not compared.
func masksWithSolid(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	if !ok || x.Op != token.AND || f.code(x.X) != "solid" && f.code(x.Y) != "solid" {
		return nil, false
	}
	rest := strings.TrimLeft(f.from(x.End()), " ")
	return nil, !strings.HasPrefix(rest, "==") && !strings.HasPrefix(rest, "!=")
}
