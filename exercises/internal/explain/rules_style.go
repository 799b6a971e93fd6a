package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"strings"
)

// style has the habits that do no harm, and that Go programmers do not have.
var style = []rule{
	{
		example: "ok = g.over() == false",
		node:    comparesWithBool,
		advice:  "A `bool` needs no `$1`: write `$2`.",
	},
	{
		example: "\nfunc big(n int) bool {\nif n > 9 {\nreturn true\n}\nreturn false\n}",
		node:    returnsCondition,
		advice:  "The condition is the answer already: write `return $1`.",
	},
	{
		example: "if (n > 0) {\n}",
		node:    bracketsCondition,
		advice:  "A condition needs no round brackets in Go.",
	},
	{
		example: "n = n + 1",
		node:    addsOne,
		advice:  "Go programmers write `$1++`.",
	},
	{
		example: "n++;",
		node:    endsInSemicolon,
		advice:  "A line needs no `;` in Go.",
	},
	{
		example: "row_count := 1\nn = row_count",
		node:    snakeCase,
		advice:  "Go programmers join the words of a name with capitals: `$1`.",
	},
}

func comparesWithBool(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	if !ok || x.Op != token.EQL && x.Op != token.NEQ {
		return nil, false
	}
	_, isChain := x.X.(*ast.BinaryExpr)
	value, shorter := f.code(x.Y), f.code(x.X)
	if (value == "true") != (x.Op == token.EQL) {
		shorter = "!" + shorter
	}
	return []string{x.Op.String() + " " + value, shorter}, !isChain && (value == "true" || value == "false")
}

var trueElseFalse = regexp.MustCompile(`^\{\s*return true\s*\}\s*(?:else \{\s*return false\s*\}|return false)\s*\}$`)

// returnsCondition finds a function that has one if, which only turns its condition into true or false.
func returnsCondition(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.IfStmt)
	if !ok || s.Init != nil || s != f.Body.List[0] || strings.Contains(f.code(s.Cond), "\n") {
		return nil, false
	}
	return []string{f.code(s.Cond)}, trueElseFalse.MatchString(f.text(s.Body.Pos(), f.End()))
}

func bracketsCondition(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.IfStmt)
	if !ok {
		return nil, false
	}
	_, bracketed := s.Cond.(*ast.ParenExpr)
	return nil, bracketed && !strings.Contains(f.code(s.Cond), "{") // a literal needs them
}

func addsOne(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN || len(s.Lhs) != 1 {
		return nil, false
	}
	name := f.code(s.Lhs[0])
	return []string{name}, strings.ReplaceAll(f.code(s.Rhs[0]), " ", "") == name+"+1"
}

func endsInSemicolon(f function, n ast.Node) ([]string, bool) {
	_, ok := n.(ast.Stmt)
	return nil, ok && strings.HasPrefix(f.from(n.End()), ";\n")
}

var (
	snakeName  = regexp.MustCompile(`^[a-z]+(_[a-z]+)+$`)
	snakeJoint = regexp.MustCompile(`_.`)
)

func snakeCase(f function, n ast.Node) ([]string, bool) {
	id, ok := n.(*ast.Ident)
	if !ok || !snakeName.MatchString(id.Name) {
		return nil, false
	}
	capital := func(joint string) string { return strings.ToUpper(joint[1:]) }
	return []string{snakeJoint.ReplaceAllStringFunc(id.Name, capital)}, true
}
