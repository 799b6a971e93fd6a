package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// numbers has the slips that compile, and give a wrong number.
var numbers = []rule{
	{
		example: "n = n // 2",
		usual:   true,
		node:    commentDivides,
		advice:  "`//` starts a comment, so nothing is divided: write `/`.",
	},
	{
		example: "n =+ 1",
		usual:   true,
		node:    signsSwapped,
		advice:  "`=$1` stores a value with a sign: to change what is there, write `$1=`.",
	},
	{
		example: "n = n ^ 2",
		node:    xorAsPower,
		advice:  "`^` is not a power in Go: multiply, as in `n * n`.",
	},
	{
		example: "n = list[-n-1]",
		node:    countsFromTheEnd,
		advice:  "An index cannot count from the end: the last is `$1[len($1)-1]`.",
	},
	{
		example: "\nimport \"time\"\nfunc soon() time.Time { return time.Now().Add(2) }",
		node:    nanoseconds,
		advice:  "A time with no unit is in nanoseconds: multiply `$1` by `time.Second` or `time.Millisecond`.",
	},
}

func commentDivides(f function, n ast.Node) ([]string, bool) {
	switch n.(type) {
	case *ast.AssignStmt, *ast.ReturnStmt, *ast.ValueSpec:
		after, _, _ := strings.Cut(f.from(n.End()), "\n")
		return nil, dividesByComment("x" + after)
	}
	return nil, false
}

// signsSwapped finds x =+ y and x =- y, and x = +y, which gofmt makes of the first.
func signsSwapped(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN {
		return nil, false
	}
	written := f.text(s.TokPos, s.End())
	if strings.HasPrefix(written, "=- ") {
		return []string{"-"}, true
	}
	return []string{"+"}, strings.HasPrefix(written, "=+") || strings.HasPrefix(written, "= +")
}

func xorAsPower(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	return nil, ok && x.Op == token.XOR && (f.code(x.X) == "2" || f.code(x.Y) == "2")
}

// countsFromTheEnd finds an index such as -1-i.
func countsFromTheEnd(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.IndexExpr)
	if !ok {
		return nil, false
	}
	index := f.code(x.Index)
	return []string{f.code(x.X)}, strings.HasPrefix(index, "-") && !strings.Contains(index, "+")
}

var takesDuration = []string{"time.Sleep", "time.NewTicker", "time.After", "time.Tick", "time.Now().Add"}

func nanoseconds(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 || !slices.Contains(takesDuration, f.code(call.Fun)) {
		return nil, false
	}
	number, ok := call.Args[0].(*ast.BasicLit)
	return []string{f.code(call.Args[0])}, ok && number.Value != "0"
}
